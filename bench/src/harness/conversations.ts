import { randomUUID } from 'node:crypto';
import type { Option, Write } from '@whichone/conversation';
import type { Request } from './connection.js';

export type Step = Extract<Write, { type: 'say' | 'showOptions' }>;

export const OPTIONS: readonly Option[] = [
  { id: 'report', label: 'Quarterly Report' },
  { id: 'budget', label: 'Travel Budget' },
  { id: 'hiring', label: 'Hiring Plan' },
];

export const SHOW: Step = { type: 'showOptions', body: { options: OPTIONS } };
export const say = (text: string): Step => ({ type: 'say', body: { text } });

/** A list, and nine messages that between them take most paths through the rules. */
export const ORDINARY: readonly Step[] = [
  SHOW,
  ...[
    'hmm, not sure',
    'what is in the second one?',
    'yeah, the second one please',
    'not that',
    'how do I share a document with my team?',
    'back to the options',
    'the one about recruiting',
    'the hiring plan sounds good',
    'stop',
  ].map(say),
];

/** What every peer can do. Each pick is of the same option, so that its answer can be checked. */
export const LIST_AND_PICK: readonly Step[] = ['the second one', 'Travel Budget'].flatMap((text) => [
  SHOW,
  say(text),
]);

export const turnsIn = (steps: readonly Step[]): number => steps.filter(({ type }) => type === 'say').length;

export function requestFor(sessionId: string, { type, body }: Step): Request {
  return {
    path: `/v1/sessions/${sessionId}/${type === 'say' ? 'utterances' : 'options'}`,
    body: JSON.stringify(body),
  };
}

let sessionsBegun = 0;

/** One new session after another, each going through `steps`, and each for the next of any `tenants`. */
export function* sessionsOf(steps: readonly Step[], tenants?: readonly string[]): Generator<Request, never> {
  for (;;) {
    const sessionId = randomUUID();
    const tenant = tenants?.[sessionsBegun++ % tenants.length];
    for (const step of steps) yield { tenant, ...requestFor(sessionId, step) };
  }
}

/** The ordinary conversation, over and over, until it has `turns` turns. */
export function stepsOfLength(turns: number): Step[] {
  const steps: Step[] = [];
  for (let left = turns; left > 0; left -= turnsIn(ORDINARY)) steps.push(...ORDINARY.slice(0, left + 1));
  return steps;
}
