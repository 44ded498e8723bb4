import {
  check,
  type Expectation,
  type Infer,
  InvalidRequest,
  isObject,
  type Path,
  STEPS,
  unknownKeyReason,
  type Write,
} from '@whichone/contract';
import type { Action } from './scenario.js';
import { inFull, placeInBrief } from './shorthand.js';

type Key = keyof typeof STEPS;

const MS_IN: Partial<Record<string, number>> = { ms: 1, s: 1e3, m: 60e3, h: 3600e3, d: 86_400e3 };
const LONGEST_WAIT_MS = 36_500 * 86_400e3;

/** As over HTTP, so that no key holds `undefined`. */
const writing = (write: Write) =>
  ({ kind: 'write', write: JSON.parse(JSON.stringify(write)) as Write }) as const;

/** The paths of their errors start at the step. */
const ACTIONS: { readonly [K in Key]: (step: Infer<(typeof STEPS)[K]>) => Action } = {
  say: ({ say: text, onScreen: widgets, focus, llm, expect, ...utterance }) => {
    if (!widgets && focus !== undefined) throw new InvalidRequest(['focus'], 'needs onScreen');
    const screen = widgets && { widgets, activeWidgetId: focus };
    const said = writing({ type: 'say', body: { text, ...utterance, screen } });
    return llm === undefined ? said : { ...said, llm };
  },
  show: ({ show: options, as: listId, expect, ...list }) =>
    writing({ type: 'showOptions', body: { options, listId, ...list } }),
  click: ({ click: optionId, in: listId }) =>
    listId === undefined
      ? { kind: 'clickPill', optionId }
      : writing({ type: 'click', body: { optionId, listId } }),
  screen: ({ screen: widgets, focus }) =>
    writing({ type: 'setScreen', body: { widgets, activeWidgetId: focus } }),
  action: ({ action }) => writing({ type: 'reportAction', body: action }),
  host: ({ host }) => writing({ type: 'recordReply', body: host }),
  config: ({ config }) => writing({ type: 'configure', body: config }),
  reset: () => writing({ type: 'reset', body: {} }),
  wait: ({ wait }) => ({ kind: 'wait', ms: readDuration(wait) }),
  now: ({ now }) => ({ kind: 'setClock', at: Date.parse(now) }),
  answer: ({ answer }) => ({ kind: 'answer', script: answer }),
};

const KEYS = Object.keys(STEPS) as Key[];
const ANY_STEP_KEYS = [...new Set([...KEYS, ...KEYS.flatMap((key) => Object.keys(STEPS[key].shape))])];

interface ReadStep {
  /** The action as the file has it: `say "second"`. */
  readonly written: string;
  readonly action: Action;
  readonly expect: Expectation;
}

export function readAction(step: unknown, path: Path): ReadStep {
  if (!isObject(step)) throw new InvalidRequest(path, 'must be an object of keys and values');
  const [key, another] = KEYS.filter((each) => each in step);
  const unknown = Object.keys(step).find((each) => !ANY_STEP_KEYS.includes(each));
  if (!key && unknown !== undefined)
    throw new InvalidRequest([...path, unknown], unknownKeyReason(ANY_STEP_KEYS));
  if (!key || another) throw new InvalidRequest(path, `must have exactly one action (${KEYS.join(', ')})`);

  try {
    const checked: { readonly expect?: Expectation } & object = check(STEPS[key], inFull(step));
    const action = (ACTIONS[key] as (step: object) => Action)(checked);
    return { written: `${key} ${JSON.stringify(step[key])}`, action, expect: checked.expect ?? {} };
  } catch (error) {
    if (!(error instanceof InvalidRequest)) throw error;
    throw new InvalidRequest([...path, ...placeInBrief(step, error.path)], error.reason);
  }
}

/** It may be negative, since the clocks of two replicas can disagree. */
function readDuration(text: string): number {
  const [, amount, unit = ''] = /^(-?\d+(?:\.\d+)?) ?([a-z]+)$/.exec(text) ?? [];
  const ms = Math.round(Number(amount) * (MS_IN[unit] ?? NaN));
  if (Math.abs(ms) <= LONGEST_WAIT_MS) return ms;
  throw new InvalidRequest(
    ['wait'],
    'must be a time such as 250ms, 30s, 10m, 2h or 1d, of at most 100 years',
  );
}
