import { readerOf } from './languages.js';
import type { Listing, Message, Nameable } from './message.js';
import type { Kind } from './pack/kinds.js';
import { languageOf } from './pack/language.js';
import type { Pack } from './pack/pack.js';

/** Messages said to one list, by the reading that they must get. */
export interface Examples {
  readonly options?: readonly (string | Nameable)[];
  readonly verbs?: readonly string[];
  readonly noun?: string;
  /** The labels of the widgets on screen. */
  readonly widgets?: readonly string[];
  readonly readings: Readonly<Record<string, readonly string[]>>;
}

export interface FailedExample {
  /** Its group, and its place among those that want the same reading. */
  readonly group: number;
  readonly at: number;
  readonly text: string;
  readonly wanted: string;
  readonly got: string;
}

export interface Examination {
  readonly count: number;
  readonly failures: readonly FailedExample[];
  /** The patterns that no example matches. */
  readonly unexercised: readonly { readonly kind: Kind; readonly index: number }[];
}

/** Examples are read at noon on Monday 2 March 2026, by a host with the default capabilities. */
const NOW = { at: '2026-03-02T12:00:00.000Z', timeZone: 'UTC' };
const VERBS = ['open', 'show', 'view', 'go to', 'search', 'search for', 'find', 'create', 'explain'];

/** An example with this reading holds if the message picks nothing, stops nothing and is no yes. */
const NO_ACTION = 'no action';

/**
 * Reads each example with `pack` alone.
 *
 * @throws BadPack
 */
export function examine(pack: Pack, groups: readonly Examples[]): Examination {
  const language = languageOf(pack);
  const reader = readerOf([language]);
  const unexercised = new Set(language.rules);
  const failures: FailedExample[] = [];
  let count = 0;

  for (const [group, { options = [], widgets = [], readings, ...traits }] of groups.entries()) {
    const list = {
      ...traits,
      options: options.map((each) => (typeof each === 'string' ? { label: each } : each)),
    };
    for (const [wanted, texts] of Object.entries(readings)) {
      for (const [at, text] of texts.entries()) {
        count++;
        for (const { rule } of language.findPhrases(language.tokenize(text)))
          if (rule) unexercised.delete(rule);
        const message = reader.read(text, { verbs: VERBS, lists: [list], now: NOW });
        const got = readingOf(
          message,
          list,
          widgets.map((label) => ({ label })),
        );
        const holds =
          wanted === NO_ACTION ? !/\b(pick|yes|stop)\b/.test(got.split(':', 1).join('')) : got === wanted;
        if (!holds) failures.push({ group, at, text, wanted, got });
      }
    }
  }
  return { count, failures, unexercised: [...unexercised].map(({ kind, index }) => ({ kind, index })) };
}

/** In a few words, the meaning that counts when `list` is active. It follows the order of the conversation's rules. */
function readingOf(message: Message, list: Listing, widgets: readonly Nameable[]): string {
  const labelsAt = (indices: readonly number[], of = list.options): string =>
    indices.map((index) => ` ${of[index]?.label ?? ''}`).join(' +');
  const withRest = (reading: string, rest?: string): string =>
    rest === undefined ? reading : `${reading} with rest`;
  const then = (reading: string, rest?: Message): string =>
    rest ? `${reading}, ${readingOf(rest, list, [])}` : reading;

  const equal = message.equalsLabels(list);
  if (equal.length > 0) return `${equal.length === 1 ? 'pick' : 'several'}${labelsAt(equal)}`;
  if (message.optsOut) return 'opt out';
  const { stop } = message;
  if (stop) return withRest(stop.isExplicit ? 'stop choosing' : 'stop', stop.rest);
  const cue = message.returnsTo(list);
  if (cue) return then('return', cue.rest);
  if (message.repair) return message.repair;
  if (message.isHesitation) return 'hesitation';

  const named = message.namesList(widgets);
  if (named) {
    const { list: name, rest } = named;
    if (name.kind === 'widget') return then(`in${labelsAt(name.indices, widgets)}`, rest);
    return then(name.kind === 'chat' ? 'in chat' : `in list ${name.place ?? -name.back}`, rest);
  }
  const choice = message.choose(list);
  if (choice?.kind === 'pick') {
    const verb = choice.verb === undefined ? '' : ` to ${choice.verb}`;
    return withRest(`pick${labelsAt(choice.indices)}${verb}`, choice.rest);
  }
  if (choice) return `${choice.kind.replaceAll('_', ' ')}${labelsAt(choice.indices)}`;

  const { yes, reference } = message;
  if (message.rejects) return 'rejection';
  if (yes) return withRest('yes', yes.rest);
  if (message.keepsChoosing) return 'keep choosing';
  if (message.isNoise) return 'noise';
  if (reference) return [reference.verb, reference.kind].filter(Boolean).join(' ');
  if (message.changesTopic) return 'new topic';
  return message.isDescription ? 'description' : 'fragment';
}
