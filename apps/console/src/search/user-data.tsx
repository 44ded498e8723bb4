import { useMutation, useQuery } from '@tanstack/react-query';
import { Download, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { whichone } from '../api/access.js';
import { queryClient } from '../api/query-client.js';
import { useTenant } from '../api/use-tenant.js';
import { Dialog } from '../ui/dialog.js';
import { DownloadButton } from '../ui/download-button.js';
import { Failure } from '../ui/failure.js';
import { counted } from '../ui/format.js';
import { Loaded } from '../ui/states.js';

/** Answers "send me my data" and "delete me", after saying how many sessions that is. */
export function UserData({ userId }: { readonly userId: string }): ReactNode {
  const [asked, setAsked] = useState<'Export' | 'Erase'>();
  const tenant = useTenant();
  const count = useQuery({
    queryKey: ['user', userId, asked],
    queryFn: async ({ signal }) => {
      const [{ sessions }, access] = await Promise.all([
        whichone().user(userId, { signal }),
        whichone().access({ signal }),
      ]);
      return { sessions, tenant: tenant ?? access.tenant };
    },
    enabled: asked !== undefined,
    gcTime: 0,
  });
  const erasure = useMutation({
    mutationFn: () => whichone().eraseUser(userId),
    // Their words may be in any cached search result or figure.
    onSuccess: () => queryClient.resetQueries(),
  });

  function close(): void {
    setAsked(undefined);
    erasure.reset();
  }

  return (
    <>
      <button onClick={() => setAsked('Export')}>
        <Download /> Export this user
      </button>
      <button onClick={() => setAsked('Erase')}>
        <Trash2 /> Erase this user
      </button>
      <Dialog title={`${asked ?? 'Export'} this user’s data?`} isOpen={asked !== undefined} onClose={close}>
        {erasure.data && <p role="status">Erased {counted(erasure.data.erased, 'session')}.</p>}
        {asked && !erasure.data && (
          <Loaded query={count} what="their sessions">
            {({ sessions, tenant }) => (
              <>
                <p>
                  <strong dir="auto">{userId}</strong> has {counted(sessions, 'session')}{' '}
                  {tenant === null
                    ? 'with no tenant. For a tenant’s user, switch to that tenant first.'
                    : `in tenant ${tenant}.`}{' '}
                  {asked === 'Erase' &&
                    'Every message of them will be removed for good, from the review and the dashboard too.'}
                </p>
                <Failure error={erasure.error} scope="admin" />
                <div className="row end">
                  <button onClick={close}>Cancel</button>
                  {sessions > 0 && asked === 'Export' && (
                    <DownloadButton
                      stem={userId}
                      extension="jsonl"
                      fetchText={() => whichone().exportUser(userId)}
                    >
                      Export {counted(sessions, 'session')}
                    </DownloadButton>
                  )}
                  {sessions > 0 && asked === 'Erase' && (
                    <button className="danger" disabled={erasure.isPending} onClick={() => erasure.mutate()}>
                      Erase {counted(sessions, 'session')} for good
                    </button>
                  )}
                </div>
              </>
            )}
          </Loaded>
        )}
      </Dialog>
    </>
  );
}
