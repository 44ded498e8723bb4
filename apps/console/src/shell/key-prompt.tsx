import { useMutation } from '@tanstack/react-query';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { useMatch } from 'react-router';
import { apiKey, keyRequest, type Scope, statusOf, whichone } from '../api/access.js';
import { queryClient } from '../api/query-client.js';
import { useStore } from '../api/store.js';
import { Field } from '../ui/field.js';

async function adopt(key: string): Promise<void> {
  await whichone(null, key).access();
  queryClient.removeQueries();
  apiKey.set(key);
  keyRequest.set(null);
}

const OPENS: Readonly<Record<Scope, string>> = {
  read: 'It opens sessions, turns, the review and the dashboard. An admin key will do too.',
  admin: 'The playground and erasing both write, which a read key cannot.',
};

export function KeyPrompt({ scope }: { readonly scope?: Scope }): ReactNode {
  const isPlayground = useMatch('/') !== null;
  const needed = scope ?? (isPlayground ? 'admin' : 'read');
  const hasKey = useStore(apiKey) !== null;
  const [key, setKey] = useState('');
  const { mutate, error, isPending } = useMutation({ mutationFn: adopt });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    mutate(key.trim());
  }

  return (
    <form className="card key-prompt stack" onSubmit={submit}>
      <title>Key needed · Whichone</title>
      <h1>This needs a key with the scope “{needed}”</h1>
      <p className="muted">
        {OPENS[needed]} Enter its secret from <code>WHICHONE_API_KEYS</code>: the part after the scope and its
        colon.
      </p>
      <Field label="API key">
        <input
          type="password"
          value={key}
          onChange={({ target }) => setKey(target.value)}
          required
          autoFocus
        />
      </Field>
      {error && (
        <p role="alert" className="toned" data-tone="red">
          {statusOf(error) === 401 ? 'That key was refused' : error.message}. Check it and try again.
        </p>
      )}
      <button className="primary" disabled={isPending}>
        Continue
      </button>
      {hasKey && (
        <button type="button" onClick={() => keyRequest.set(null)}>
          Cancel
        </button>
      )}
      <p className="muted small">The key is kept until you close this tab.</p>
    </form>
  );
}
