import { AFTER } from '../english/after-mention.js';
import { BEFORE } from '../english/before-mention.js';
import { NUMBER_LABEL } from '../english/numbers.js';
import type { Pattern } from '../text/pattern.js';
import type { Clause } from '../text/sentence.js';
import type { Mention } from './mention.js';

/** A mention with the words on either side of it, as far as its clause goes. */
export class Setting {
  constructor(
    readonly words: readonly string[],
    readonly mention: Mention,
    readonly clause: Clause,
  ) {}

  get nextWord(): string {
    return this.words[this.mention.end] ?? '';
  }

  startsWith(pattern: Pattern): boolean {
    return pattern.opens(this.words, this.clause.start, this.mention.start);
  }

  follows(pattern: Pattern, from = this.clause.start): boolean {
    return pattern.matches(this.words, from, this.mention.start);
  }

  endsWith(pattern: Pattern): boolean {
    return pattern.matches(this.words, this.mention.end, this.clause.end);
  }

  goesOnWith(pattern: Pattern): boolean {
    return pattern.opens(this.words, this.mention.end, this.clause.end);
  }

  /** "The second room" can be an option; "second class" and "a little room" are things of their own. */
  private get takesKind(): boolean {
    const { strength } = this.mention;
    if (strength !== 'place') return strength !== 'faint';
    return this.follows(BEFORE.definite) || this.follows(BEFORE.selecting) || this.goesOnWith(AFTER.listed);
  }

  /** Nothing follows that could make the mention part of something else, as "lobster" does to "red". */
  get isClosed(): boolean {
    return (
      this.endsWith(AFTER.nothing) ||
      this.goesOnWith(AFTER.contrast) ||
      (this.takesKind && this.endsWith(AFTER.kind))
    );
  }

  /** "the second one", "Hiring Plan", "the budget one", "panel d" */
  get isUnmistakable(): boolean {
    const { strength } = this.mention;
    return (
      strength === 'plain' ||
      strength === 'phrase' ||
      (this.mention.via === 'label' && this.goesOnWith(AFTER.optionNoun) && this.follows(BEFORE.definite))
    );
  }

  /** "… works for me", "… on Friday would suit us best" */
  get isPraised(): boolean {
    const { words, mention, clause } = this;
    if (this.goesOnWith(AFTER.praise)) return true;
    const isSubject =
      mention.strength === 'plain' ||
      (mention.strength !== 'faint' && mention.strength !== 'part' && this.goesOnWith(AFTER.statement));
    const has = (pattern: Pattern): boolean => pattern.occursIn(words, mention.end, clause.end);
    return isSubject && !clause.hasQuestionMark && has(AFTER.approval) && !has(AFTER.doubt);
  }

  /** A position that says it is one: "option 2" and "the second one" do, and "number 2" does not. */
  get namesAnOption(): boolean {
    const { words, mention } = this;
    return (
      mention.via === 'position' &&
      mention.strength === 'plain' &&
      AFTER.optionNoun.occursIn(words, mention.start, mention.end) &&
      !NUMBER_LABEL.opens(words, mention.start)
    );
  }

  /** More may follow a name or a plain position: "Dumbo at seven". */
  get isExtended(): boolean {
    const { strength, isWhole } = this.mention;
    if (strength === 'word' || this.isUnmistakable) return this.goesOnWith(AFTER.addition);
    if (strength === 'place') return this.follows(BEFORE.definite) && this.goesOnWith(AFTER.sequel);
    return isWhole && this.follows(BEFORE.title) && this.goesOnWith(AFTER.circumstance);
  }
}
