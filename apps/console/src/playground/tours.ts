import { SLOW_ACTION } from '@whichone/demo';

export interface Tour {
  readonly name: string;
  /** `why` is read before the message is sent. */
  readonly steps: readonly { readonly say: string; readonly why: string }[];
}

/** Each starts from a tidy workspace, and is told for the default policy. */
export const TOURS: readonly [Tour, ...Tour[]] = [
  {
    name: 'Interrupt',
    steps: [
      { say: 'links panel', why: 'Ask for something that has several matches.' },
      { say: 'open recent', why: 'Change the subject. The list is paused, not lost.' },
      { say: 'second option', why: 'A position still finds the paused list.' },
    ],
  },
  {
    name: 'Return',
    steps: [
      { say: 'report', why: 'Bring up a longer list.' },
      { say: 'what time is it in Lisbon?', why: 'This is no choice, so it goes to the host.' },
      { say: 'back to the options', why: 'Ask for the list again.' },
      { say: 'the security one', why: 'A word of a label is enough.' },
    ],
  },
  {
    name: 'Stop',
    steps: [
      { say: 'links panel', why: 'Bring up a list.' },
      { say: 'stop', why: 'Stop what? It asks before it drops the list.' },
      { say: 'yes', why: 'Confirm, and the list closes.' },
      { say: 'the first one', why: 'A closed list is never selected from.' },
    ],
  },
  {
    name: 'Which list',
    steps: [
      { say: 'open recent', why: 'Open a widget that has a list of its own.' },
      { say: 'open quick links', why: 'And another.' },
      { say: 'first option', why: 'Both have a first option, so it will not guess.' },
      { say: 'quick links', why: 'Answer, and it remembers that you said “first”.' },
    ],
  },
  {
    name: 'Slow action',
    steps: [
      { say: SLOW_ACTION.say, why: 'Start something that takes a while.' },
      { say: 'stop', why: 'It says “stopped” only once the host has stopped.' },
    ],
  },
];
