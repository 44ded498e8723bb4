import { KeyRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { apiKey, forgetKey } from '../api/access.js';
import { queryClient } from '../api/query-client.js';
import { useStore } from '../api/store.js';
import { Dialog } from '../ui/dialog.js';

const LABEL = 'Forget the key';

export function KeyButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (useStore(apiKey) === null) return null;

  function forget(): void {
    setOpen(false);
    forgetKey();
    queryClient.removeQueries();
  }

  return (
    <>
      <button className="quiet" onClick={() => setOpen(true)} aria-label={LABEL} title={LABEL}>
        <KeyRound />
      </button>
      <Dialog title="Forget the key?" isOpen={isOpen} onClose={() => setOpen(false)}>
        <p>The console will show nothing until you enter a key again.</p>
        <div className="row end">
          <button onClick={() => setOpen(false)}>Cancel</button>
          <button className="primary" onClick={forget}>
            Forget it
          </button>
        </div>
      </Dialog>
    </>
  );
}
