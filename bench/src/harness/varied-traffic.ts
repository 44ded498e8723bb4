// A week of traffic with a long tail of wordings, as an index of words meets it in production.
import { keyOfSession, type RecordedEvent, type Write } from '@whichone/contract';
import { BUILT_IN_SETTINGS } from '@whichone/conversation';
import { firstRevisionOf, type RecordedAppend, recordedAppend, SessionLog, Sessions } from '@whichone/engine';
import { openEventStore, openMemoryStore } from '@whichone/stores';
import { say, SHOW } from './conversations.js';

export const WEEK = { from: Date.parse('2026-01-05'), to: Date.parse('2026-01-12') };
/** Said once, in the oldest session. */
export const RAREST_WORD = 'marzipan';

/** It has the oldest sessions, and as few of them however many the others have. */
export const SMALL_TENANT = 'small';

const SMALL_TENANT_SESSIONS = 100;
const AT_ONCE = 500;
const TURNS_A_SESSION = 10;
const VOCABULARY = 100_000;
const SYLLABLES = Array.from('bcdfghjklmnprstvwxyz').flatMap((onset) =>
  Array.from('aeiou', (vowel) => onset + vowel),
);

// What a copy replaces. A message keeps its length, since its events say where each word is.
const A_WORD = 'wodamuke';
const AN_ORDER = 'order 999999';
const A_USER = 'some-user';

/** The word of that rank in the vocabulary. The commonest has rank 1. */
export function wordAt(rank: number): string {
  const scattered = rank * 7_654_321;
  const syllableAt = (place: number): string | undefined =>
    SYLLABLES[Math.floor(scattered / SYLLABLES.length ** place) % SYLLABLES.length];
  return [0, 1, 2, 3].map(syllableAt).join('');
}

/** All have six digits, so none is part of another. */
export const orderNumber = (session: number): number => 100_000 + session * 7;

/**
 * Both logs have the same week, so the larger is as much busier in every period that a query can ask for.
 * Each kind of conversation is played once, and copied with other words: deciding a million turns takes minutes.
 */
export async function recordWeek(data: string, turns: number): Promise<void> {
  const store = await openEventStore({ data });
  const log = new SessionLog(store);
  await log.saveDefaults(BUILT_IN_SETTINGS);
  const count = Math.ceil(turns / TURNS_A_SESSION);
  const played = new Map<string, Promise<RecordedAppend[]>>();
  const word = zipfWords();

  async function recordSession(index: number): Promise<void> {
    const writes = conversation(index);
    const kind = JSON.stringify(writes);
    const original = played.get(kind) ?? play(writes);
    played.set(kind, original);
    const tenant = index < SMALL_TENANT_SESSIONS ? SMALL_TENANT : null;
    const key = keyOfSession({ tenant, sessionId: `session-${index}` });
    let now = Math.round(WEEK.from + ((WEEK.to - WEEK.from) * index) / count);
    for (const append of await original) {
      const events = JSON.stringify(append.events)
        .replaceAll(A_WORD, word)
        .replaceAll(AN_ORDER, `order ${orderNumber(index)}`)
        .replaceAll(A_USER, `user-${Math.floor(index / 3)}`);
      const envelope = { ...append.envelope, at: new Date(now++).toISOString() };
      await log.append(
        recordedAppend(key, firstRevisionOf(append), envelope, JSON.parse(events) as RecordedEvent[]),
      );
    }
  }

  for (let first = 0; first < count; first += AT_ONCE) {
    const length = Math.min(AT_ONCE, count - first);
    await Promise.all(Array.from({ length }, (_, offset) => recordSession(first + offset)));
  }
  await store.close();
}

async function play(writes: readonly Write[]): Promise<RecordedAppend[]> {
  const store = await openMemoryStore();
  const log = new SessionLog(store);
  const sessions = new Sessions(log, { settings: BUILT_IN_SETTINGS });
  const key = keyOfSession({ tenant: null, sessionId: 'original' });
  for (const write of writes) await sessions.write(key, write);
  const appends: RecordedAppend[] = [];
  for await (const append of log.history(key)) appends.push(append);
  await sessions.close();
  await store.close();
  return appends;
}

function conversation(index: number): Write[] {
  const verdict = index % 300 === 0 ? 'wrong' : 'right';
  return [
    { type: 'configure', body: { userId: A_USER, tags: { release: `r${index % 4}` } } },
    SHOW,
    ...[
      `the ${A_WORD} one`,
      'hmm, not sure',
      'yeah, the second one please',
      'not that',
      `how do I share the ${A_WORD} ${A_WORD} with my team?`,
      'back to the options',
      `the second one ${A_WORD}`,
      'hiring plan',
      index % 10 === 0 ? '東京の天気を教えて' : `what about ${AN_ORDER}?`,
      index === 0 ? RAREST_WORD : 'thanks',
    ].map(say),
    ...(index % 20 === 0 ? [{ type: 'giveFeedback', body: { turn: 3, verdict } } as const] : []),
  ];
}

/** A word's share is inversely proportional to its rank, as in any language. The golden ratio spreads the draws. */
function zipfWords(): () => string {
  let draws = 0;
  return () => wordAt(Math.floor(VOCABULARY ** ((++draws * 0.618_033_988_75) % 1)));
}
