import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { WhichoneClient } from '@whichone/client';
import type { Service } from '../support/service.js';

export const secretOf = (name: string) => `${name}-0123456789abcdef`;

/** An admin key for the whole service, `root`, and one bound to each of these tenants. */
export const keysFor = (...tenants: string[]) => ({
  WHICHONE_API_KEYS: [
    `admin:${secretOf('root')}`,
    ...tenants.map((name) => `admin@${name}:${secretOf(name)}`),
  ].join(),
});

export const as = (name: string) => ({ authorization: `Bearer ${secretOf(name)}` });

export const clientOf = ({ url }: Service, name: string, options = {}) =>
  new WhichoneClient({ url, apiKey: secretOf(name), ...options });

/** A few turns in which every free text holds `word`. */
export async function chat(client: WhichoneClient, id: string, userId: string, word: string) {
  const session = client.session(id);
  const options = ['Tea', 'Coffee'].map((drink) => ({ id: drink, label: `${drink} ${word}` }));
  await session.configure({ userId, tags: { plan: word, [word]: 'yes' } }, { idempotencyKey: 'key-0' });
  await session.showOptions({ listId: 'l', options }, { idempotencyKey: 'key-1' });
  await session.say({ text: `the one like ${word}ish`, messageId: 'm' }, { idempotencyKey: 'key-2' });
  await session.click({ listId: 'l', optionId: 'Coffee' }, { idempotencyKey: 'key-3' });
  await session.giveFeedback(
    { turn: 1, verdict: 'wrong', expectedOptionId: 'Tea' },
    { idempotencyKey: 'key-4' },
  );
  return session;
}

export const filesHolding = (folder: string, word: string) =>
  readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && readFileSync(join(folder, file.name)).includes(word))
    .map(({ name }) => name);

export const sessionIdsIn = (jsonLines: string) =>
  [...new Set(jsonLines.split('\n').flatMap((line) => (line ? [JSON.parse(line).sessionId] : [])))].sort();
