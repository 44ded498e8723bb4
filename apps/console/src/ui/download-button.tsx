import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog } from './dialog.js';
import { Failure } from './failure.js';

const LONGEST_STEM = 60;

interface Props {
  /** Any text, such as an id: it is cut, and the browser replaces what a file's name cannot hold. */
  readonly stem: string;
  readonly extension: string;
  readonly fetchText: () => Promise<string>;
  readonly children: ReactNode;
}

/** A plain link would not do, since it cannot carry the key. */
export function DownloadButton({ stem, extension, fetchText, children }: Props): ReactNode {
  const { mutate, reset, error, isPending } = useMutation({
    mutationFn: fetchText,
    onSuccess: (text) => save(`${stem.slice(0, LONGEST_STEM)}.${extension}`, text),
  });
  return (
    <>
      <button onClick={() => mutate()} disabled={isPending}>
        <Download /> {children}
      </button>
      <Dialog title="Nothing was downloaded" isOpen={error !== null} onClose={reset}>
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
