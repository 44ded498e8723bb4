import type { Write } from '@whichone/conversation';
import { listOf, sampleFor, showWidgets, SLOW_ACTION } from '@whichone/demo';

export type Beat =
  /** The user says one of these. */
  | readonly string[]
  /** The user says one of these, which takes the model. */
  | { readonly describe: readonly string[]; readonly means: number }
  /** The user says this, and then "stop" while the model is thinking. */
  | { readonly impatiently: string }
  /** A verdict on the last turn. */
  | { readonly verdict: 'right' | 'wrong' }
  /** The user clicks one of the pills. */
  | 'click'
  | Write;

export interface Story {
  /** How common it is, against the others. */
  readonly weight: number;
  readonly beats: readonly Beat[];
}

const LIST = [
  'links panel',
  'open links panel',
  'open report',
  'show report',
  'find the budgets',
  'search for plans',
];
const POSITION = [
  'the second one',
  'first',
  '2',
  'the last one',
  'third option',
  'yeah the 2nd one',
  'number one',
];
const COMMAND = ['open dashboard', 'show workspaces', 'widget manager', 'open stopwatch', 'go to dashboard'];
const OTHER_TOPIC = [
  "what's the weather in Oslo?",
  'how do I invite a colleague?',
  'write me a short greeting',
];
const RETURN = ['back to the options', 'go back', 'continue that list'];
const VAGUE = ['the usual one', 'the good one', 'the one from yesterday', 'the new one'];
const BUDGETS = ['find the budgets', 'search for budgets'];
const FLIGHTS = ['find me a flight to Lisbon', 'I need a flight on Friday'];
const TWO_WIDGETS = showWidgets(['recent', 'quick-links']);

/** What people do in the demo workspace. Only the users' side is written here: every outcome is really decided. */
export const STORIES: readonly Story[] = [
  { weight: 14, beats: [LIST, POSITION] },
  { weight: 5, beats: [LIST, POSITION, { verdict: 'right' }] },
  { weight: 6, beats: [LIST, 'click'] },
  { weight: 6, beats: [['links panel'], ['open panel d', 'panel d'], ['panel e', 'first']] },
  { weight: 5, beats: [['open report'], ['sales', 'the finance one', 'securty report', 'uptime please']] },
  { weight: 4, beats: [['open report'], ['the finance one', 'uptime please'], { verdict: 'right' }] },
  { weight: 8, beats: [COMMAND] },
  { weight: 3, beats: [COMMAND, ['open it', 'do that again']] },
  { weight: 2, beats: [['open dashboard'], ['show workspaces'], ['do that again'], ['dashboard', 'first']] },
  { weight: 4, beats: [OTHER_TOPIC] },
  { weight: 2, beats: [['fix it', 'open it', 'the second one']] },

  { weight: 6, beats: [LIST, COMMAND, POSITION] },
  { weight: 2, beats: [LIST, COMMAND, COMMAND, POSITION] },
  { weight: 5, beats: [LIST, OTHER_TOPIC, RETURN, POSITION] },
  { weight: 2, beats: [LIST, COMMAND, ['not that']] },
  { weight: 2, beats: [LIST, POSITION, COMMAND, COMMAND, POSITION] },
  { weight: 2, beats: [LIST] },

  { weight: 4, beats: [LIST, ['stop', 'never mind', 'cancel'], ['yes', 'yes', 'no']] },
  { weight: 2, beats: [LIST, ['cancel this', 'start over'], POSITION, RETURN, POSITION] },
  { weight: 1, beats: [LIST, ['cancel this'], ['stop']] },
  { weight: 2, beats: [[SLOW_ACTION.say], ['stop', 'cancel that']] },
  { weight: 2, beats: [[SLOW_ACTION.say]] },

  { weight: 3, beats: [LIST, ['first'], ['not that', 'wrong one'], ['the second one']] },
  { weight: 2, beats: [['open report'], ['sales'], { verdict: 'wrong' }, ['no, not that'], ['support']] },
  { weight: 2, beats: [LIST, ['hmm', 'not sure', 'asdfgh', 'number twelve'], POSITION] },
  { weight: 2, beats: [LIST, ['none of these', 'no, what else is there?']] },
  { weight: 1, beats: [['links panel'], ['what is links panel d?'], POSITION] },
  { weight: 1, beats: [['search for plans'], ['shutdown plan'], ['yes', 'no']] },
  { weight: 3, beats: [LIST, ...Array<Beat>(3).fill({ describe: VAGUE, means: -1 })] },

  { weight: 4, beats: [TWO_WIDGETS, POSITION, ['recent', 'quick links'], showWidgets([])] },
  { weight: 1, beats: [TWO_WIDGETS, POSITION, 'click', showWidgets([])] },
  { weight: 3, beats: [TWO_WIDGETS, ['first option in Recent', 'roadmap'], showWidgets([])] },
  { weight: 2, beats: [['open tasks'], POSITION, showWidgets([])] },

  {
    weight: 6,
    beats: [FLIGHTS, ['the cheapest', 'the earliest please', 'the 7pm one', 'the morning flight']],
  },
  { weight: 2, beats: [FLIGHTS, ['the evening one'], ['the cheaper one', 'the second one']] },
  {
    weight: 3,
    beats: [FLIGHTS, ['Iberia, and show me the extras'], ['1 and 3', 'all of them', 'the first two']],
  },
  {
    weight: 3,
    beats: [FLIGHTS, ['Iberia, aisle', 'Swiss, aisle', 'Ryanair, innit'], ['yes', 'open dashboard']],
  },
  { weight: 2, beats: [FLIGHTS, ['compare the first two', '3pm'], ['find me a hotel'], ['the second one']] },
  { weight: 2, beats: [FLIGHTS, ['Lufthanza', 'Ryanar'], ['no, I meant Swiss', 'stop']] },

  { weight: 6, beats: [BUDGETS, { describe: ['the one for flights', 'the one about hotels'], means: 0 }] },
  {
    weight: 5,
    beats: [
      ['open report'],
      { describe: ['the one about money', 'the cash flow one'], means: 3 },
      { verdict: 'right' },
    ],
  },
  {
    weight: 2,
    beats: [
      BUDGETS,
      { describe: ['the one for the team'], means: 1 },
      { verdict: 'wrong' },
      ['not that'],
      ['training'],
    ],
  },
  { weight: 1, beats: [LIST, { impatiently: 'the one we talked about' }] },
];

/** What people do who write another language. */
export function storyIn(locale: string): readonly Beat[] {
  const sample = sampleFor(locale);
  return [{ type: 'showOptions', body: listOf(sample) }, [...sample.says, ...sample.labels]];
}
