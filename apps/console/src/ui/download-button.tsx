import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog } from './dialog.js';
import { Failure } from './failure.js';

interface Props {
  readonly fileName: string;
  readonly fetchText: () => Promise<string>;
  readonly children: ReactNode;
}

/** A plain link would not do, since it cannot carry the key. */
export function DownloadButton({ fileName, fetchText, children }: Props): ReactNode {
  const { mutate, reset, error, isPending } = useMutation({
    mutationFn: fetchText,
    onSuccess: (text) => save(fileName, text),
  });
  return (
    <>
      <button onClick={() => mutate()} disabled={isPending}>
        <Download /> {children}
      </button>
      <Dialog title="The download failed" isOpen={error !== null} onClose={reset}>
        <Failure error={error} onRetry={mutate} />
      </Dialog>
    </>
  );
}

function save(fileName: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
