import { useMutation } from '@tanstack/react-query';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { keepKey, statusOf, whichone } from '../api/access.js';
import { queryClient } from '../api/query-client.js';
import { Field } from '../ui/field.js';

async function adopt(key: string): Promise<void> {
  try {
    await whichone(key).tags();
  } catch (error) {
    // Any other problem, such as a `chat` key's 403, comes after the key was recognised.
    if ([401, undefined].includes(statusOf(error))) throw error;
  }
  queryClient.removeQueries();
  keepKey(key);
}

export function KeyPrompt(): ReactNode {
  const [key, setKey] = useState('');
  const { mutate, error, isPending } = useMutation({ mutationFn: adopt });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    mutate(key.trim());
  }

  return (
    <form className="card key-prompt stack" onSubmit={submit}>
      <title>Key needed · Whichone</title>
      <h1>This service needs a key</h1>
      <p className="muted">
        Enter a secret from <code>WHICHONE_API_KEYS</code>, without its scope. A <code>read</code> key opens
        sessions and the dashboard. The playground and erasing need <code>admin</code>.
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
      <p className="muted small">The key is kept until you close this tab.</p>
    </form>
  );
}
