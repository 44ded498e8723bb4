import { useQuery } from '@tanstack/react-query';
import { Building2 } from 'lucide-react';
import { type ReactNode, type SubmitEvent, useId, useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { whichone } from '../api/access.js';
import { useTenant } from '../api/use-tenant.js';
import { Badge } from '../ui/badge.js';
import { Dialog } from '../ui/dialog.js';
import { Field } from '../ui/field.js';
import { pageLink, sessionIdIn } from '../ui/links.js';

/** Says whose data the page shows. A key that is bound to a tenant cannot switch. */
export function TenantSwitch(): ReactNode {
  const tenant = useTenant();
  const { pathname } = useLocation();
  const navigate = useNavigate();
  const [isOpen, setOpen] = useState(false);
  const listId = useId();
  const access = useQuery({
    queryKey: ['access'],
    queryFn: ({ signal }) => whichone(null).access({ signal }),
  });
  const { data: known = [] } = useQuery({
    queryKey: ['tenants'],
    queryFn: async ({ signal }) => (await whichone(null).tags({ signal })).tenants,
    enabled: isOpen,
  });
  const isOneSession = pathname.startsWith('/sessions/') && sessionIdIn(pathname) !== '';

  function switchTo(next: string | null): void {
    setOpen(false);
    void navigate(pageLink(isOneSession ? '/sessions' : pathname, { tenant: next }));
  }

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    switchTo(new FormData(event.currentTarget).get('tenant') as string);
  }

  if (!access.data) return null;
  if (access.data.tenant !== null) {
    return (
      <Badge tone="blue" title="The key is bound to this tenant.">
        <Building2 /> <span className="unseen">Tenant</span>{' '}
        <span className="one-line tenant">{access.data.tenant}</span>
      </Badge>
    );
  }
  const name = tenant ?? (isOneSession || pathname === '/' ? 'No tenant' : 'All tenants');
  return (
    <>
      <button className="quiet" aria-label={`Tenant: ${name}`} onClick={() => setOpen(true)}>
        <Building2 /> <span className={tenant === null ? 'wide-only' : 'one-line tenant'}>{name}</span>
      </button>
      <Dialog title="Look at one tenant" isOpen={isOpen} onClose={() => setOpen(false)}>
        <form className="stack" onSubmit={submit}>
          <Field label="Tenant’s name">
            <input
              name="tenant"
              list={listId}
              required
              pattern="[a-z0-9\-]{1,63}"
              title="1 to 63 of a-z, 0-9 and -"
            />
          </Field>
          <datalist id={listId}>
            {known.map((each) => (
              <option key={each} value={each} />
            ))}
          </datalist>
          <div className="row end">
            <button type="button" onClick={() => switchTo(null)}>
              All tenants
            </button>
            <button className="primary">Switch</button>
          </div>
        </form>
      </Dialog>
    </>
  );
}
