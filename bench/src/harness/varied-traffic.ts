// A week of traffic with a long tail of wordings, as an index of words meets it in production.
import { keyOfSession, type Write } from '@whichone/contract';
import { BUILT_IN_SETTINGS } from '@whichone/conversation';
import { SessionLog, Sessions } from '@whichone/engine';
import { openEventStore } from '@whichone/stores';
import { say, SHOW } from './conversations.js';

export const WEEK = { from: Date.parse('2026-01-05'), to: Date.parse('2026-01-12') };
/** Said once, in the oldest session. */
export const RAREST_WORD = 'marzipan';

/** It has the oldest sessions, and as few of them however many the others have. */
export const SMALL_TENANT = 'small';

const SMALL_TENANT_SESSIONS = 100;
const AT_ONCE = 50;
const TURNS_A_SESSION = 10;
const VOCABULARY = 100_000;
const SYLLABLES = 'ba ce di fo gu ha je ki lo mu na pe ri so tu va we xi yo zu tra ple sti con'.split(' ');

/** The word of that rank in the vocabulary. The commonest has rank 1. */
export function wordAt(rank: number): string {
  let word = '';
  for (let rest = rank * 7919; rest > 0; rest = Math.floor(rest / SYLLABLES.length))
    word += SYLLABLES[rest % SYLLABLES.length] ?? '';
  return word;
}

/** All have six digits, so none is part of another. */
export const orderNumber = (session: number): number => 100_000 + session * 7;

/** Both logs have the same week, so the larger is as much busier in every period that a query can ask for. */
export async function recordWeek(data: string, turns: number): Promise<void> {
  const store = await openEventStore({ data });
  const count = Math.ceil(turns / TURNS_A_SESSION);
  let now = WEEK.from;
  const sessions = new Sessions(new SessionLog(store), { settings: BUILT_IN_SETTINGS, now: () => now++ });
  const word = zipfWords();
  for (let first = 0; first < count; first += AT_ONCE) {
    now = Math.round(WEEK.from + ((WEEK.to - WEEK.from) * first) / count);
    const indexes = Array.from({ length: Math.min(AT_ONCE, count - first) }, (_, offset) => first + offset);
    await Promise.all(
      indexes.map(async (index) => {
        const tenant = index < SMALL_TENANT_SESSIONS ? SMALL_TENANT : null;
        const key = keyOfSession({ tenant, sessionId: `session-${index}` });
        for (const write of conversation(index, word)) await sessions.write(key, write);
      }),
    );
  }
  await sessions.close();
  await store.close();
}

function conversation(index: number, word: () => string): Write[] {
  const tags = { release: `r${index % 4}` };
  const verdict = index % 300 === 0 ? 'wrong' : 'right';
  return [
    { type: 'configure', body: { userId: `user-${Math.floor(index / 3)}`, tags } },
    SHOW,
    ...[
      `the ${word()} one`,
      'hmm, not sure',
      'yeah, the second one please',
      'not that',
      `how do I share the ${word()} ${word()} with my team?`,
      'back to the options',
      `the second one ${word()}`,
      'hiring plan',
      index % 10 === 0 ? '東京の天気を教えて' : `what about order ${orderNumber(index)}?`,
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
