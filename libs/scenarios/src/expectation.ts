import type { Expectation, Option } from '@whichone/contract';
import { isEvent, type Turn } from '@whichone/core';
import { isSameJson } from '@whichone/engine';

/** A turn, and the chat list's status after it. */
export interface Observed extends Turn {
  readonly list: string | null;
}

interface Check<Wanted> {
  /** What the turn has where the key looks, for the report. */
  readonly got: unknown;
  readonly holds?: (wanted: Wanted) => boolean;
}

type Checks = { readonly [Key in keyof Expectation]-?: Check<Required<Expectation>[Key]> };

const names = (option: Option | undefined, name: string): boolean =>
  name === option?.label || name === option?.id;

const naming = (option: Option | undefined): Check<string> => ({
  got: option?.label,
  holds: (wanted) => names(option, wanted),
});

const namingAll = (options: readonly Option[] = []): Check<readonly string[]> => ({
  got: options.map(({ label }) => label),
  holds: (wanted) => wanted.length === options.length && wanted.every((name, at) => names(options[at], name)),
});

/** A key holds if it equals `got`, unless it has a test of its own. */
function checksOf({ outcome, reply, rule, pills, events, list }: Observed): Checks {
  const selection = outcome.kind === 'select' ? outcome : undefined;
  const several = outcome.kind === 'select_many' ? outcome : undefined;
  const choice = selection ?? several;
  const chosen = selection ? [selection.option] : (several?.options ?? []);
  const passed = outcome.kind === 'pass' ? outcome : undefined;
  const rest = 'rest' in outcome ? outcome.rest : undefined;
  const action = 'action' in outcome ? outcome.action : undefined;
  const types = events.map(({ type }) => type);
  return {
    select: naming(selection?.option),
    selectMany: several ? namingAll(several.options) : { got: undefined },
    never: { got: undefined, holds: (unwanted) => !chosen.some((option) => names(option, unwanted)) },
    execute: naming(outcome.kind === 'execute' ? action?.target : undefined),
    about: naming(passed?.about),
    mentions: namingAll(passed?.mentions),
    candidates: namingAll(passed?.candidates),
    ask: { got: outcome.kind === 'ask' ? outcome.reason : undefined },
    stop: { got: outcome.kind === 'stop' ? outcome.scope : undefined },
    pass: { got: passed?.reason },
    question: { got: passed?.question },
    kind: { got: outcome.kind },
    not: { got: undefined, holds: (kinds) => ![kinds].flat().includes(outcome.kind) },
    listId: { got: choice?.listId },
    source: { got: choice?.source },
    via: { got: choice?.via },
    verb: { got: choice?.verb },
    rest: {
      got: rest ?? null,
      holds: (words) => (words === null ? !rest : (rest?.includes(words) ?? false)),
    },
    capability: { got: action?.capability },
    actionId: { got: 'actionId' in outcome ? outcome.actionId : undefined },
    payload: { got: selection?.option.payload },
    reply: { got: reply },
    rule: { got: rule },
    pills: { got: pills?.options.map(({ label }) => label) ?? null },
    list: { got: list },
    events: { got: types, holds: (wanted) => occurInOrder(wanted, types) },
    without: { got: types, holds: (unwanted) => !unwanted.some((type) => types.includes(type)) },
    sets: {
      got:
        events
          .find((event) => isEvent(event, 'GroundingSetBuilt'))
          ?.data.sets.map((set) => `${set.type}:${set.size}`) ?? [],
    },
  };
}

function occurInOrder(wanted: readonly string[], types: readonly string[]): boolean {
  return types.reduce((found, type) => found + Number(type === wanted[found]), 0) === wanted.length;
}

export interface Mismatch {
  readonly wanted: string;
  readonly got: string;
}

/** The keys that do not hold, beside the outcome and whatever those keys look at. */
export function mismatchOf(expectation: Expectation, observed: Observed): Mismatch | undefined {
  const checks = checksOf(observed) as Record<keyof Expectation, Check<unknown>>;
  const missed = (Object.keys(expectation) as (keyof Expectation)[]).filter((key) => {
    const { got, holds = (wanted) => isSameJson(got, wanted) } = checks[key];
    return !holds(expectation[key]);
  });
  if (missed.length === 0) return undefined;

  const { kind } = observed.outcome;
  const own = kind === 'select_many' ? 'selectMany' : kind;
  const shown = new Set<keyof Expectation>([own in checks ? (own as keyof Expectation) : 'kind', 'rule']);
  for (const key of missed) shown.add(key === 'without' ? 'events' : key);
  return {
    wanted: listed(missed.map((key) => [key, expectation[key]])),
    got: listed([...shown].map((key) => [key, checks[key].got])),
  };
}

function listed(entries: readonly (readonly [string, unknown])[]): string {
  const given = entries.filter(([, value]) => value !== undefined);
  return given.map(([key, value]) => `${key}: ${JSON.stringify(value)}`).join(', ');
}
