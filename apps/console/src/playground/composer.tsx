import { SendHorizontal } from 'lucide-react';
import type { ReactNode, Ref, SubmitEvent } from 'react';
import { useStore } from '../api/store.js';
import { draft } from './conversation.js';

interface Props {
  readonly ref: Ref<HTMLInputElement>;
  readonly onSay: (text: string) => void;
}

export function Composer({ ref, onSay }: Props): ReactNode {
  const text = useStore(draft);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (text.trim() === '') return;
    onSay(text);
    draft.set('');
  }

  return (
    <form className="composer" onSubmit={submit}>
      <input
        ref={ref}
        aria-label="Message"
        placeholder="Or type: “not that”, “open it”…"
        autoComplete="off"
        dir="auto"
        value={text}
        onChange={({ target }) => draft.set(target.value)}
      />
      <button>
        <SendHorizontal /> <span className="wide-label">Send</span>
      </button>
    </form>
  );
}
