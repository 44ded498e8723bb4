import { SendHorizontal } from 'lucide-react';
import { type ReactNode, type SubmitEvent, useState } from 'react';

export function Composer({ onSay }: { readonly onSay: (text: string) => void }): ReactNode {
  const [text, setText] = useState('');

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (text.trim() === '') return;
    onSay(text);
    setText('');
  }

  return (
    <form className="composer" onSubmit={submit}>
      <input
        aria-label="Message"
        placeholder="Or type: “not that”, “open it”…"
        autoComplete="off"
        dir="auto"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <button>
        <SendHorizontal /> Send
      </button>
    </form>
  );
}
