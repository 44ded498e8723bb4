import { LEADS_IN } from './english/courtesy.js';
import {
  AFTER_VERB,
  BARE_AGAIN,
  BARE_IT,
  DECLINES,
  DESCRIBED_AGAIN,
  PLAIN_IT,
} from './english/references.js';
import type { Reference } from './message.js';
import { isKnownWord } from './respell.js';
import type { Verb, Verbs } from './verbs.js';

/** A word that we do not know is a verb if "it" is all that follows: "defrag it". */
function unknownVerb(words: readonly string[]): Verb | undefined {
  const start = LEADS_IN.skip(words);
  const name = words[start] ?? '';
  return words[start + 1] === PLAIN_IT && !isKnownWord(name)
    ? { name, isCapability: false, end: start + 1 }
    : undefined;
}

function withVerb(words: readonly string[], { name, end }: Verb): Reference | undefined {
  const verb = name.toLowerCase();
  if (AFTER_VERB.it.matches(words, end)) return { kind: 'it', verb };
  if (AFTER_VERB.again.matches(words, end)) return { kind: 'again', verb, isDescribed: false };
  return AFTER_VERB.describedAgain.matches(words, end)
    ? { kind: 'again', verb, isDescribed: true }
    : undefined;
}

export function referenceIn(words: readonly string[], verbs: Verbs): Reference | undefined {
  const verb = verbs.opening(words) ?? unknownVerb(words);
  const reference = verb && withVerb(words, verb);
  if (reference && verb.isCapability) return reference;
  if (DECLINES.opens(words)) return undefined;
  if (BARE_AGAIN.matches(words)) return { kind: 'again', isDescribed: false };
  if (BARE_IT.matches(words)) return { kind: 'it' };
  return reference ?? (DESCRIBED_AGAIN.matches(words) ? { kind: 'again', isDescribed: true } : undefined);
}
