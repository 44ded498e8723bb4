import { useMutation } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { sessionClient, type SessionRef } from '../api/access.js';
import { queryClient } from '../api/query-client.js';
import { Dialog } from '../ui/dialog.js';
import { Failure } from '../ui/failure.js';

export function EraseButton({ session }: { readonly session: SessionRef }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { mutate, error, isPending } = useMutation({
    mutationFn: () => sessionClient(session).erase(),
    // Its words may be in any cached search result or figure.
    onSuccess: () => queryClient.resetQueries(),
  });
  return (
    <>
      <button onClick={() => setOpen(true)}>
        <Trash2 /> <span className="wide-label">Erase</span>
      </button>
      <Dialog title="Erase this session?" isOpen={isOpen} onClose={() => setOpen(false)}>
        <p>
          Every message of <strong>{session.sessionId}</strong> will be removed for good, from the dashboard
          too, and its id cannot be used again.
        </p>
        <Failure error={error} scope="admin" />
        <div className="row end">
          <button onClick={() => setOpen(false)}>Keep it</button>
          <button className="danger" onClick={() => mutate()} disabled={isPending}>
            Erase for good
          </button>
        </div>
      </Dialog>
    </>
  );
}
