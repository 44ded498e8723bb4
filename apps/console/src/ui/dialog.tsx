import { X } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef } from 'react';

interface Props {
  readonly title: string;
  readonly isOpen: boolean;
  readonly isWide?: boolean;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** The browser's own modal, which traps the focus, closes on Escape and gives the focus back. */
export function Dialog({ title, isOpen, isWide, onClose, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();

  useEffect(() => {
    if (isOpen) dialog.current?.showModal();
    else dialog.current?.close();
  }, [isOpen]);

  return (
    <dialog
      ref={dialog}
      className={isWide ? 'card wide' : 'card'}
      aria-labelledby={id}
      onClose={(event) => event.target === dialog.current && onClose()}
    >
      <div className="stack">
        <div className="row apart">
          <h2 id={id}>{title}</h2>
          <button className="quiet" onClick={onClose} aria-label="Close">
            <X />
          </button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
