/** The kinds of phrase that a pack lists. `docs/languages.md` describes each for those who write one. */

/** They may stand beside any answer, and change nothing. */
export const COURTESIES = ['courtesy', 'please'] as const;

/** `okay` agrees, but people also say it just to start speaking. */
export const AGREEMENTS = ['yes', 'okay'] as const;

/** Each is a message in itself. */
export const CONTROLS = [
  'no',
  'stop',
  'stopChoosing',
  'keepChoosing',
  'return',
  'other',
  'wrong',
  'rejection',
  'hesitation',
  'optOut',
] as const;

/** They say what the user does with an option. Of each pair, the first comes before it and the second after. */
export const FRAMES = ['choosing', 'chosen', 'refusing', 'refused'] as const;

/** The "but" of "not tea but coffee". It joins only what follows a refusal. */
const INSTEAD = 'instead';

/** They hold the name of an option together. */
export const GLUE = ['article', 'indefinite', 'linking'] as const;

/** `alongWith` joins names, but never a further request: Japanese "と". */
export const CONNECTIVES = ['and', 'alongWith', 'or', 'then', 'correcting'] as const;

/** They lean on what went before, or say which list is meant. */
export const REFERENCES = ['it', 'again', 'returnTo', 'inList', 'inChat', 'inEarlierList'] as const;

/** These can be words of a label just as well. */
export const CONTENT = ['position', 'fact', 'verb', 'noun', 'thing'] as const;

/** Cues account for no word, so they can only hold Whichone back. They alone may have a wildcard. */
export const CUES = [
  'question',
  'politeQuestion',
  'request',
  'objection',
  'searching',
  'describing',
  'stating',
  'praising',
  'lacking',
  'everyday',
] as const;

export const KINDS = [
  ...COURTESIES,
  ...AGREEMENTS,
  ...CONTROLS,
  ...FRAMES,
  ...GLUE,
  ...CONNECTIVES,
  INSTEAD,
  ...REFERENCES,
  ...CONTENT,
  ...CUES,
] as const;

export type Kind = (typeof KINDS)[number];

const CUE_KINDS: ReadonlySet<Kind> = new Set(CUES);

export const isCue = (kind: Kind): boolean => CUE_KINDS.has(kind);

/** The slots that a kind's patterns may fill. */
export const SLOTS: Partial<Record<Kind, readonly string[]>> = {
  position: ['place', 'fromEnd', 'middle', 'number', 'bare', 'through', 'firstFew', 'lastFew', 'all', 'sure'],
  fact: [
    ...['price', 'cents', 'currency', 'per'],
    ...['hour', 'minute', 'before', 'half', 'exact', 'from', 'until'],
    ...['year', 'month', 'day', 'weekday', 'inDays'],
    ...['least', 'most', 'rank', 'ofTwo', 'of', 'amount'],
  ],
  verb: ['verb'],
  return: ['back'],
  inEarlierList: ['back', 'place'],
};
