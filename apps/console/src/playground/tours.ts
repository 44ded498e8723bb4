import type { Policy } from '@whichone/client';
import { type DemoList, listOf, type Sample, SAMPLES, SLOW_ACTION } from '@whichone/demo';

export interface Step {
  readonly say: string;
  /** What the step is there to show: fields of the outcome, and the `list`'s status. `true` is any value. */
  readonly gives: Readonly<Record<string, string | true>>;
  /** Told afterwards, and only if the outcome bears it out. */
  readonly shows: string;
}

export interface Tour {
  readonly name: string;
  readonly about: string;
  readonly steps: readonly Step[];
  /** The scene that it starts from, in a workspace that is otherwise tidy. */
  readonly locale?: string;
  readonly whenUnsure?: Policy['whenUnsure'];
  readonly list?: DemoList;
}

const step = (say: string, gives: Step['gives'], shows: string): Step => ({ say, gives, shows });

const PANELS = step('links panel', { kind: 'show' }, 'Several things match, so there is a list.');
const FLIGHTS = step(
  'find me a flight to Lisbon',
  { kind: 'pass' },
  'That is the host’s business. It shows flights, with facts.',
);

export const TOURS: readonly [Tour, ...Tour[]] = [
  {
    name: 'Interrupt',
    about: 'Change the subject in the middle of a choice.',
    steps: [
      PANELS,
      step('open dashboard', { kind: 'execute', list: 'paused' }, 'The list is paused, not lost.'),
      step('second option', { source: 'paused' }, 'A position still found the paused list.'),
    ],
  },
  {
    name: 'Return',
    about: 'Leave a list, and come back to it.',
    steps: [
      step('report', { kind: 'show' }, 'Here is a longer list.'),
      step('what time is it in Lisbon?', { kind: 'pass' }, 'That is no choice, so it went to the host.'),
      step('back to the options', { kind: 'show' }, 'The list is back.'),
      step('the security one', { via: 'label' }, 'A word of a label was enough.'),
    ],
  },
  {
    name: 'Stop',
    about: 'Get out of a choice.',
    steps: [
      PANELS,
      step('stop', { reason: 'confirm_stop' }, 'Stop what? It asks before it drops the list.'),
      step('yes', { kind: 'stop' }, 'Now the choice is over.'),
      step('the first one', { reason: 'list_closed' }, 'A closed list is never selected from.'),
    ],
  },
  {
    name: 'Which list',
    about: 'Say “first” with two lists on screen.',
    steps: [
      step('open recent', { kind: 'execute' }, 'This widget has a list of its own.'),
      step('open quick links', { kind: 'execute' }, 'So has this one.'),
      step('first option', { reason: 'which_list' }, 'Both have a first option, so it will not guess.'),
      step('quick links', { source: 'widget' }, 'It remembered that you said “first”.'),
    ],
  },
  {
    name: 'Slow action',
    about: 'Stop something that is running.',
    steps: [
      step(SLOW_ACTION.say, { kind: 'execute' }, 'The backup takes 20 seconds.'),
      step('stop', { scope: 'execution' }, 'It said “stopped” only once the host had stopped.'),
    ],
  },
  {
    name: 'Flights',
    about: 'Choose as people do: by a fact, several at once, or from what an agent wrote.',
    steps: [
      FLIGHTS,
      step('the evening one', { reason: 'which_option' }, 'Two fit, so it asks about just those.'),
      step(
        'the cheaper one, and show me the extras',
        { via: 'fact', rest: true },
        'A price settled the pick, and the rest went on to the host.',
      ),
      step('1 and 3', { kind: 'select_many' }, 'This list takes several at once.'),
      step('now find me a hotel', { kind: 'pass' }, 'The host found three, and wrote two in its own order.'),
      step('the second one', { via: 'position' }, 'It counted what was written, not what was found.'),
      step('the first flight', { kind: 'pass', about: true }, 'That is an earlier list’s, and no hotel.'),
    ],
  },
  {
    name: 'Agent',
    about: 'Beside an agent, it passes where it would have asked.',
    whenUnsure: 'pass',
    steps: [
      FLIGHTS,
      step('compare the first two', { mentions: true }, 'The agent is told which two were mentioned.'),
      step(
        'the evening one',
        { candidates: true },
        'Two fit. The agent gets them, and asks in its own words.',
      ),
    ],
  },
];

function languageTour(locale: string, sample: Sample): Tour {
  const [position, fact, question] = sample.says;
  return {
    name: sample.name,
    about: 'Choose from a list in this language.',
    locale,
    list: listOf(sample),
    steps: [
      step(question, { kind: 'pass' }, 'A question about an option is no pick.'),
      step(position, { via: 'position' }, 'That was a position.'),
      step(fact, { via: 'fact' }, 'That was “the cheapest”.'),
    ],
  };
}

export const LANGUAGE_TOURS = Object.entries(SAMPLES).map(([locale, sample]) => languageTour(locale, sample));

export function tourNamed(name: string): Tour {
  return [...TOURS, ...LANGUAGE_TOURS].find((tour) => tour.name === name) ?? TOURS[0];
}
