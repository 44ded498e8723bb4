import { agrees } from './approval.js';
import { requestOf } from './catalog.js';
import { Chooser } from './choosing/choose.js';
import { cardinalAt } from './choosing/positions.js';
import { OPENS_WITH_YES } from './english/approval.js';
import { DESCRIPTION, EMPTY_DESCRIPTION } from './english/choosing.js';
import {
  BARE_NO,
  EXPLICIT_STOP,
  HESITATION,
  KEEP_CHOOSING,
  OTHER_ONE,
  STOP,
  WRONG_ONE,
} from './english/controls.js';
import { CLOSES, OPENS } from './english/courtesy.js';
import { NO_CHOICE, REJECTION } from './english/lists.js';
import { isGibberish } from './english/spelling.js';
import { CHOOSING } from './english/verbs.js';
import { politelyLabelled } from './equal-labels.js';
import { findListName, returnCues } from './lists.js';
import type { CatalogRequest, Choice, Message, Nameable, NamedList, Reference } from './message.js';
import { NameIndex } from './names/name-index.js';
import { referenceIn } from './reference.js';
import { Respeller } from './respell.js';
import { keyOf, keyOfText } from './text/key.js';
import { type Sentence, parse, without } from './text/sentence.js';
import { hasOwnTopic } from './topic.js';
import { Verbs } from './verbs.js';

const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

class Reading implements Message {
  private readonly words: readonly string[];
  private readonly typos: Respeller;
  private readonly chooser: Chooser;
  /** Several rules ask what the message says about the same list. */
  private readonly choices = new Map<readonly Nameable[], Choice | undefined>();
  private position: boolean | undefined;
  private yes: boolean | undefined;

  constructor(
    private readonly sentence: Sentence,
    private readonly key: string,
    private readonly verbs: Verbs,
  ) {
    this.words = sentence.words;
    this.typos = new Respeller(sentence);
    this.chooser = new Chooser(sentence, verbs, this.typos);
  }

  get stop(): Message['stop'] {
    if (!STOP.matches(this.words) || this.isPosition) return undefined;
    return EXPLICIT_STOP.occursIn(this.words) ? 'explicit' : 'ambiguous';
  }

  get isYes(): boolean {
    return (this.yes ??= agrees(this.sentence, this.typos) && !this.isPosition);
  }

  get opensWithYes(): boolean {
    return OPENS_WITH_YES.opens(this.words) || this.isYes;
  }

  get repair(): Message['repair'] {
    if (BARE_NO.matches(this.words)) return 'no';
    if (OTHER_ONE.matches(this.words)) return 'other';
    return WRONG_ONE.matches(this.words) ? 'wrong' : undefined;
  }

  get keepsChoosing(): boolean {
    return KEEP_CHOOSING.matches(this.words);
  }

  get isHesitation(): boolean {
    return HESITATION.matches(this.words) && !this.isYes;
  }

  get isBareNumber(): boolean {
    const number = cardinalAt(this.words, OPENS.skip(this.words));
    return number !== undefined && CLOSES.matches(this.words, number.end);
  }

  get isPosition(): boolean {
    return (this.position ??= this.chooser.choosesPosition());
  }

  get isDescription(): boolean {
    return DESCRIPTION.matches(this.words) && !EMPTY_DESCRIPTION.matches(this.words) && !this.isPosition;
  }

  get isCommand(): boolean {
    return this.verbs.opening(this.words)?.isCapability ?? false;
  }

  get verb(): string | undefined {
    const verb = this.verbs.opening(this.words);
    const onlyChooses = !verb?.isCapability && CHOOSING.opens(this.words);
    return onlyChooses ? undefined : verb?.name.toLowerCase();
  }

  get reference(): Reference | undefined {
    return referenceIn(this.words, this.verbs);
  }

  equalsLabels(options: readonly Nameable[]): readonly number[] {
    const index = NameIndex.of(options);
    const exact = index.names.labelled(this.key);
    return exact.length > 0 ? exact : politelyLabelled(this.words, index);
  }

  choose(options: readonly Nameable[]): Choice | undefined {
    if (!this.choices.has(options)) this.choices.set(options, this.choiceFrom(NameIndex.of(options)));
    return this.choices.get(options);
  }

  mentions(options: readonly Nameable[]): number | undefined {
    return this.chooser.namedInPassing(NameIndex.of(options));
  }

  rejects(options: readonly Nameable[]): boolean {
    const choice = this.choose(options);
    if (choice?.kind === 'exclusion' && choice.indices.length === 0) return true;
    if (choice && choice.kind !== 'exclusion' && choice.kind !== 'question') return false;
    return this.sentence.clauses.some(({ start, end }) => REJECTION.matches(this.words, start, end));
  }

  isNoise(options: readonly Nameable[]): boolean {
    const saysNothing = this.words.every((word) => isGibberish(word) || !LETTER_OR_DIGIT.test(word));
    return saysNothing && !this.isYes && !this.choose(options);
  }

  changesTopic(options: readonly Nameable[]): boolean {
    return !this.isDescription && hasOwnTopic(this.sentence, this.verbs) && !this.choose(options);
  }

  returnsTo(options: readonly Nameable[], prompt?: string): { readonly rest?: Message } | undefined {
    for (const { end, isCertain } of returnCues(this.sentence, NameIndex.of(options), prompt)) {
      if (CLOSES.matches(this.words, end)) return {};
      const rest = this.without(0, end);
      // "Go back to 2019"
      if (!isCertain && rest.isBareNumber && rest.choose(options)?.kind !== 'pick') continue;
      if (isCertain || rest.isPosition || rest.isDescription || rest.choose(options)) return { rest };
    }
    return undefined;
  }

  namesList(widgets: readonly Nameable[]): NamedList | undefined {
    const name = findListName(this.sentence, NameIndex.of(widgets));
    if (!name) return undefined;
    const rest = this.without(name.start, name.end);
    return NO_CHOICE.matches(rest.words) ? { list: name.list } : { list: name.list, rest };
  }

  requests(catalog: readonly Nameable[]): CatalogRequest | undefined {
    return requestOf(this.sentence, NameIndex.of(catalog), this.verbs, this.typos);
  }

  private choiceFrom(index: NameIndex): Choice | undefined {
    const indices = index.names.named(this.key);
    const [only] = indices;
    if (only === undefined) return this.chooser.choiceFrom(index);
    const pointing = { via: 'label', isWhole: true } as const;
    return indices.length > 1
      ? { kind: 'several', indices, ...pointing }
      : { kind: 'pick', index: only, ...pointing };
  }

  private without(start: number, end: number): Reading {
    const sentence = without(this.sentence, { start, end });
    return new Reading(sentence, keyOf(sentence.words), this.verbs);
  }
}

/** Reads one message. `verbs` are those of the session's capabilities; pass the same array each time. */
export function readMessage(text: string, verbs: readonly string[]): Message {
  const sentence = parse(text);
  return new Reading(sentence, keyOfText(text, sentence.words), Verbs.of(verbs));
}
