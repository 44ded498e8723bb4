import { AMENDS, CORRECTS, RETRACTS } from '../english/choosing.js';
import { OBJECTS } from '../english/courtesy.js';
import type { Choice } from '../message.js';
import { ascending, common } from '../names/indices.js';
import { NO_LIST, type NameIndex } from '../names/name-index.js';
import type { Respeller } from '../respell.js';
import type { Sentence } from '../text/sentence.js';
import type { Verbs } from '../verbs.js';
import { findMentions } from './find-mentions.js';
import type { Mention } from './mention.js';
import { type Stance, isNamedInPassing, stanceOn } from './stance.js';

type Judged = Pick<Mention, 'indices' | 'via' | 'isWhole'> & Stance;

/** Where the last self-correction between two mentions starts: "red, I mean blue". Otherwise 0. */
function lastCorrection(words: readonly string[], mentions: readonly Mention[]): number {
  let from = 0;
  mentions.forEach((mention, index) => {
    for (let at = mentions[index - 1]?.end ?? Infinity; at < mention.start; at++) {
      if (CORRECTS.opens(words, at, mention.start)) from = at;
    }
  });
  return from;
}

function judge(sentence: Sentence, mentions: readonly Mention[], verbs: Verbs): Judged[] {
  if (mentions.length === 0) return [];
  const { words, clauses } = sentence;
  const from = lastCorrection(words, mentions);
  return mentions.flatMap((mention) => {
    const stance = mention.start >= from && stanceOn(mention, sentence, from, verbs);
    if (!stance) return [];
    const isRetracted =
      stance.kind === 'chosen' &&
      clauses.some(({ start, end }) => start >= mention.end && RETRACTS.matches(words, start, end));
    const { indices, via, isWhole } = mention;
    return isRetracted ? [] : [{ indices, via, isWhole, ...stance }];
  });
}

function conclude(judged: readonly Judged[], size: number): Choice | undefined {
  if (judged.length === 0) return undefined;
  const refused = new Set(judged.flatMap((each) => (each.kind === 'refused' ? each.indices : [])));
  const chosen = judged.filter((each) => each.kind === 'chosen');
  const asked = judged.filter((each) => each.kind === 'asked');
  const first = chosen[0] ?? asked[0] ?? judged[0];
  if (!first) return undefined;
  const pointing = { via: first.via, isWhole: first.isWhole };

  if (first.kind === 'refused') {
    const indices = Array.from({ length: size }, (_, index) => index).filter((index) => !refused.has(index));
    // "Not the one with dragons" rules out less than every label with a dragon in it.
    const isTooWide = indices.length === 0 && first.via === 'label' && !first.isWhole;
    return refused.size > 0 && !isTooWide ? { kind: 'exclusion', indices, ...pointing } : undefined;
  }
  const sets = (first.kind === 'chosen' ? chosen : asked).map((each) => ascending(each.indices));
  if (sets.every((set) => set.length === 0)) return { kind: 'out_of_range', ...pointing };
  // "The second one, the budget" narrows; "red, green" names two.
  const shared = sets.reduce<readonly number[]>(common, sets[0] ?? []);
  const indices = (shared.length > 0 ? shared : ascending(sets.flat())).filter(
    (index) => !refused.has(index),
  );
  const [index] = indices;
  if (index === undefined) return undefined;
  if (first.kind !== 'chosen')
    return indices.length === 1 ? { kind: 'question', index, ...pointing } : undefined;
  if (indices.length > 1 || shared.length === 0) return { kind: 'several', indices, ...pointing };
  return { kind: 'pick', index, ...pointing, ...(first.verb && { verb: first.verb }) };
}

/** What one sentence says about any list. */
export class Chooser {
  private last: { readonly index: NameIndex; readonly mentions: readonly Mention[] } | undefined;

  constructor(
    private readonly sentence: Sentence,
    private readonly verbs: Verbs,
    private readonly typos: Respeller,
  ) {}

  /** As it is spelt, or failing that with its typos put right. */
  choiceFrom(index: NameIndex): Choice | undefined {
    const { words } = this.sentence;
    const exact = conclude(judge(this.sentence, this.mentionsOf(index), this.verbs), index.size);
    // With one option on offer, "no, the 1st" and "the 1st instead" turn it down and speak of something else.
    const isRefusal =
      index.size === 1 &&
      exact?.via === 'position' &&
      (OBJECTS.opens(words) || (exact.kind === 'pick' && AMENDS.occursIn(words)));
    if (exact) return isRefusal ? undefined : exact;
    const respelt = this.typos.respell(index);
    const forgiven =
      respelt && conclude(judge(respelt, findMentions(respelt, index), this.verbs), index.size);
    return forgiven && { ...forgiven, isWhole: false };
  }

  /** Whether it chooses by position, whatever the list. */
  choosesPosition(): boolean {
    const chooses = (said: Sentence | undefined): boolean =>
      said !== undefined &&
      judge(said, findMentions(said, NO_LIST), this.verbs).some(({ kind }) => kind === 'chosen');
    return chooses(this.sentence) || chooses(this.typos.respell(NO_LIST));
  }

  /** The one option that it names, whatever it says about it. */
  namedInPassing(index: NameIndex): number | undefined {
    const named = this.mentionsOf(index).filter((mention) => isNamedInPassing(mention, this.sentence));
    const [only, another] = ascending(named.flatMap(({ indices }) => indices));
    return another === undefined ? only : undefined;
  }

  private mentionsOf(index: NameIndex): readonly Mention[] {
    if (this.last?.index !== index) this.last = { index, mentions: findMentions(this.sentence, index) };
    return this.last.mentions;
  }
}
