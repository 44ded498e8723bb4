import type { Screen, Write } from '@whichone/contract';
import { InvalidRequest, parseRequest, parseWrite, type Path, ScreenRequest } from '@whichone/requests';
import type { Action, CallScript, ModelScript } from './scenario.js';
import { allowOnly, type Fields, isObject, objectAt, textAt } from './shapes.js';

interface ActionFormat {
  /** The keys that may stand beside the action's own. */
  readonly beside: readonly string[];
  /** The paths of its errors start at the step. */
  readonly read: (step: Fields) => Action;
}

const ACTIONS: Readonly<Record<string, ActionFormat>> = {
  say: { beside: ['handled', 'seenListId', 'onScreen', 'focus', 'llm', 'expect'], read: readSay },
  show: {
    beside: ['as', 'prompt', 'expect'],
    read: ({ show, as, prompt }) =>
      write(
        'showOptions',
        { options: optionsOf(show), listId: as, prompt },
        { options: 'show', listId: 'as' },
      ),
  },
  click: {
    beside: ['in', 'expect'],
    read: ({ click, in: listId }) =>
      listId === undefined
        ? { kind: 'clickPill', optionId: textAt(click, ['click']) }
        : write('click', { optionId: click, listId }, { optionId: 'click', listId: 'in' }),
  },
  screen: { beside: ['focus', 'expect'], read: (step) => write('setScreen', readScreen(step, 'screen')) },
  action: wholeBody('action', 'reportAction'),
  host: wholeBody('host', 'recordReply'),
  config: wholeBody('config', 'configure'),
  reset: {
    beside: ['expect'],
    read: ({ reset }) => {
      if (reset !== true) throw new InvalidRequest(['reset'], 'must be true');
      return write('reset', {});
    },
  },
  wait: { beside: [], read: ({ wait }) => ({ kind: 'wait', ms: readDuration(wait) }) },
  answer: {
    beside: ['expect'],
    read: ({ answer }) => ({ kind: 'answer', script: readScript(answer, 'answer', ENDINGS) as CallScript }),
  },
};

const ENDINGS = ['need_more_info', 'timeout', 'error', 'superseded', 'stopped', 'abandoned'] as const;
const MS_IN: Partial<Record<string, number>> = { ms: 1, s: 1e3, m: 60e3, h: 3600e3, d: 86_400e3 };
const LONGEST_WAIT_MS = 36_500 * 86_400e3;

export function readAction(step: Fields, path: Path): { key: string; action: Action } {
  const keys = Object.keys(ACTIONS);
  const [found, another] = Object.entries(ACTIONS).filter(([key]) => key in step);
  if (!found)
    allowOnly([...keys, ...new Set(Object.values(ACTIONS).flatMap(({ beside }) => beside))], step, path);
  if (!found || another) throw new InvalidRequest(path, `must have exactly one action (${keys.join(', ')})`);

  const [key, { beside, read }] = found;
  allowOnly([key, ...beside], step, path);
  const action = relocating(
    () => read(step),
    (inStep) => [...path, ...inStep],
  );
  return { key, action };
}

/** Makes an error about a request's body point to where the file has that part of it. */
function relocating<T>(parse: () => T, placeOf: (path: Path) => Path): T {
  try {
    return parse();
  } catch (error) {
    throw error instanceof InvalidRequest ? new InvalidRequest(placeOf(error.path), error.reason) : error;
  }
}

/** @param keys the step's key for each field of the body that it calls by another name */
function write(type: Write['type'], body: unknown, keys: Partial<Record<string, string>> = {}) {
  const parsed = relocating(
    () => parseWrite(type, body),
    (path) => path.map((part, index) => (index === 0 && keys[part]) || part),
  );
  return { kind: 'write', write: parsed } as const;
}

function wholeBody(key: string, type: Write['type']): ActionFormat {
  const read = (step: Fields): Action =>
    relocating(
      () => ({ kind: 'write', write: parseWrite(type, step[key]) }),
      (path) => [key, ...path],
    );
  return { beside: ['expect'], read };
}

function readSay(step: Fields): Action {
  const { say: text, handled, seenListId, onScreen, focus, llm } = step;
  if (onScreen === undefined && focus !== undefined) throw new InvalidRequest(['focus'], 'needs onScreen');
  const screen = onScreen === undefined ? undefined : readScreen(step, 'onScreen');
  const said = write('say', { text, handled, seenListId, screen }, { text: 'say' });
  return llm === undefined ? said : { ...said, llm: readScript(llm, 'llm', [...ENDINGS, 'pending', 'off']) };
}

/** A bare label is its own id. */
function optionsOf(json: unknown): unknown {
  if (!Array.isArray(json)) return json;
  return json.map((option: unknown) => (typeof option === 'string' ? { id: option, label: option } : option));
}

/** Widgets are `{LABEL: options}`, or a list of `{id, label, options}`. */
function readScreen(step: Fields, key: string): Screen {
  const given = step[key];
  const labels = Array.isArray(given) ? undefined : Object.keys(objectAt(given, [key]));
  const listed = labels?.map((label) => ({ id: label, label, options: (given as Fields)[label] }));
  const widgets = (listed ?? (given as unknown[])).map((widget) =>
    isObject(widget) ? { ...widget, options: optionsOf(widget.options) } : widget,
  );
  return relocating(
    () => parseRequest(ScreenRequest, { widgets, activeWidgetId: step.focus }),
    ([field, ...inWidgets]) => {
      if (field !== 'widgets') return ['focus'];
      const label = labels?.[Number(inWidgets[0])];
      return label === undefined ? [key, ...inWidgets] : [key, label, ...inWidgets.slice(2)];
    },
  );
}

function readScript(json: unknown, key: string, words: readonly Extract<ModelScript, string>[]): ModelScript {
  if (isObject(json)) allowOnly(['raw'], json, [key]);
  const isPosition = Number.isSafeInteger(json) && (json as number) >= 1;
  const isRaw = isObject(json) && typeof json.raw === 'string';
  if (isPosition || isRaw || words.some((word) => word === json)) return json as ModelScript;
  throw new InvalidRequest([key], `must be a position from 1, {raw: TEXT}, or one of ${words.join(', ')}`);
}

/** It may be negative, since the clocks of two replicas can disagree. */
function readDuration(json: unknown): number {
  const [, amount, unit = ''] = /^(-?\d+(?:\.\d+)?) ?([a-z]+)$/.exec(textAt(json, ['wait'])) ?? [];
  const ms = Math.round(Number(amount) * (MS_IN[unit] ?? NaN));
  if (Math.abs(ms) <= LONGEST_WAIT_MS) return ms;
  throw new InvalidRequest(
    ['wait'],
    'must be a time such as 250ms, 30s, 10m, 2h or 1d, of at most 100 years',
  );
}
