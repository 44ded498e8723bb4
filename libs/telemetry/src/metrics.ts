import { type CounterName, OUTCOME_KINDS, PASS_REASONS, SETTLERS, SOURCES, VIAS } from '@whichone/contract';
import type { Distribution, Status, Totals } from '@whichone/insights';

/** Every value comes from a short fixed list, never from a user or a host. */
export type Labels = Readonly<Record<string, string>>;

interface Described {
  /** Prometheus adds `_total` to a counter's. */
  readonly name: string;
  readonly help: string;
}

export interface Scalar extends Described {
  readonly type: 'counter' | 'gauge';
  read(status: Status): (readonly [Labels, number])[];
}

export interface Histogram extends Described {
  /** In the unit that `read` gives. Each has two digits at most, as the distributions are exact only to those. */
  readonly bounds: readonly number[];
  /** How many of that unit make one of the metric's. */
  readonly divisor: number;
  read(totals: Totals): (readonly [Labels, Distribution])[];
}

const TURN_KINDS = OUTCOME_KINDS.filter((kind) => kind !== 'noted');

function counter(name: string, help: string, read: (totals: Totals) => number | [Labels, number][]): Scalar {
  return {
    type: 'counter',
    name,
    help,
    read: ({ totals }) => {
      const samples = totals ? read(totals) : [];
      return typeof samples === 'number' ? [[{}, samples]] : samples;
    },
  };
}

const grounding = (name: CounterName, help: string): Scalar =>
  counter(name, help, ({ counters }) => counters[name]);

const gauge = (name: string, help: string, read: (status: Status) => number): Scalar => ({
  type: 'gauge',
  name,
  help,
  read: (status) => [[{}, read(status)]],
});

/** Figures that a later event can lower, such as how lists end, are not counters and are left to analytics. */
export const SCALARS: readonly Scalar[] = [
  counter('grounding_set_built', 'Grounding sets built.', ({ sets }) =>
    sets.map(({ type, count }) => [{ type }, count]),
  ),
  grounding('grounding_llm_called', 'Calls to the model.'),
  grounding('grounding_llm_select', 'Calls in which the model chose a candidate.'),
  grounding('grounding_llm_need_more_info', 'Calls in which the model could not choose.'),
  grounding('grounding_llm_not_a_choice', 'Calls in which the model found that the message was no choice.'),
  grounding('grounding_llm_timeout', 'Calls that timed out.'),
  grounding('grounding_llm_error', 'Calls that failed.'),
  grounding('multi_list_ambiguity_prompt_shown', 'Times that a user was asked which list they meant.'),
  counter('whichone_turns', 'Completed turns, by the kind of their outcome.', ({ kinds }) =>
    TURN_KINDS.map((kind) => [{ kind }, kinds[kind] ?? 0]),
  ),
  counter('whichone_turns_settled', 'Turns, by who settled them.', ({ settledBy }) =>
    SETTLERS.filter((settler) => settler !== 'nobody').map((settler) => [
      { settler },
      settledBy[settler].count,
    ]),
  ),
  counter('whichone_picks', 'Selections, by how they were made.', ({ vias }) =>
    VIAS.map((via) => [{ via }, vias[via] ?? 0]),
  ),
  counter('whichone_pick_sources', 'Selections, by where the options were.', ({ sources }) =>
    SOURCES.map((source) => [{ source }, sources[source] ?? 0]),
  ),
  counter('whichone_passes', 'Messages that were passed to the host, by the reason.', ({ reasons }) =>
    PASS_REASONS.map((reason) => [
      { reason },
      reasons.find((each) => each.kind === 'pass' && each.reason === reason)?.count ?? 0,
    ]),
  ),
  counter(
    'whichone_turns_unresolved',
    'Messages that went unresolved.',
    ({ unresolved }) => unresolved.count,
  ),
  counter('whichone_turns_corrected', 'Turns that the user corrected.', ({ rules }) =>
    rules.reduce((sum, { corrected }) => sum + corrected, 0),
  ),
  counter('whichone_lists_shown', 'Lists shown in the chat.', ({ listsShown }) => listsShown),
  counter('whichone_llm_tokens', 'Tokens that the model reported.', ({ model }) => [
    [{ type: 'input' }, model.inputTokens],
    [{ type: 'output' }, model.outputTokens],
  ]),
  gauge(
    'whichone_damaged_sessions',
    'Sessions that cannot be read from the store, and are set aside.',
    ({ damagedSessions = 0 }) => damagedSessions,
  ),
  gauge('whichone_projection_up', 'Whether the read models are following the log.', ({ problem }) =>
    problem ? 0 : 1,
  ),
  gauge(
    'whichone_projection_lag_seconds',
    'How far the read models, and so these counters, are behind the log.',
    ({ asOf }) => Math.max(0, Date.now() - asOf) / 1000,
  ),
];

export const HISTOGRAMS: readonly Histogram[] = [
  {
    name: 'grounding_set_size',
    help: 'Candidates in a grounding set.',
    bounds: [1, 2, 3, 5, 8, 12, 20, 50, 100],
    divisor: 1,
    read: ({ sets }) =>
      sets.map(({ type, sizes }) => [
        { type },
        {
          sum: sizes.reduce((sum, { size, count }) => sum + size * count, 0),
          values: sizes.map(({ size, count }) => [size, count]),
        },
      ]),
  },
  {
    name: 'whichone_turn_duration_seconds',
    help: 'From the arrival of a request until its turn was decided.',
    bounds: [1, 2, 5, 10, 25, 50, 100, 250, 500, 1000, 2500, 5000],
    divisor: 1000,
    read: ({ turnMs }) => [[{}, turnMs]],
  },
  {
    name: 'whichone_llm_duration_seconds',
    help: 'How long the model took to answer, fail or time out.',
    bounds: [50, 100, 200, 350, 500, 750, 1000, 1500, 2000, 3000, 5000, 10_000],
    divisor: 1000,
    read: ({ modelMs }) => [[{}, modelMs]],
  },
];
