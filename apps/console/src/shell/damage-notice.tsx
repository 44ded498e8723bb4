import { useQuery } from '@tanstack/react-query';
import { TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { whichone } from '../api/access.js';
import { EraseButton } from '../session/erase-button.js';
import { Dialog } from '../ui/dialog.js';
import { counted } from '../ui/format.js';
import { SessionName } from '../ui/session-name.js';
import { Table } from '../ui/table.js';

/** On every page, since every figure and search is short of these sessions. */
export function DamageNotice(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { data } = useQuery({
    queryKey: ['damaged'],
    queryFn: ({ signal }) => whichone().damagedSessions({ signal }),
  });
  if (!data?.count) return null;
  const damaged = counted(data.count, 'damaged session');
  return (
    <>
      <button className="quiet toned" data-tone="red" aria-label={damaged} onClick={() => setOpen(true)}>
        <TriangleAlert /> <span className="wide-only">{damaged}</span>
      </button>
      <Dialog title={damaged} isWide isOpen={isOpen} onClose={() => setOpen(false)}>
        <p className="muted">
          These cannot be read from the store, so no search or figure has them. Restore the store from a
          backup, or erase them. <code>whichone check</code> looks through the whole store.
        </p>
        <Table label="Damaged sessions" columns={['Session', 'Revision', 'Cause', 'Action']}>
          {data.sessions.map(({ revision, cause, ...session }) => (
            <tr key={JSON.stringify(session)}>
              <th scope="row">
                <SessionName {...session} />
              </th>
              <td>{revision}</td>
              <td>{cause}</td>
              <td>
                <EraseButton session={session} />
              </td>
            </tr>
          ))}
        </Table>
      </Dialog>
    </>
  );
}
