/** Something that a message can name: an option, a catalog target, a widget. */
export interface Nameable {
  readonly label: string;
  readonly aliases?: readonly string[];
  readonly description?: string;
  readonly badge?: string;
}

/** How a message points at an option. */
export type Pointer = 'position' | 'badge' | 'label';

interface Pointing {
  readonly via: Pointer;
  /** For a label: whether all of it, or of an alias, was spelt out. A plural or a typo is partial. */
  readonly isWhole: boolean;
}

/** What a message says about one list. Indices count from 0, in displayed order. */
export type Choice = Pointing &
  (
    | {
        /** "the second one", "not red, blue", "can you open Hiring Plan?" */
        readonly kind: 'pick';
        readonly index: number;
        /** What is to be done with it, in lower case: "open", "delete". "Take" and "go with" only choose. */
        readonly verb?: string;
      }
    /** "what's in the second one?", or a remark that leaves the choice open: "the second one has a garden" */
    | { readonly kind: 'question'; readonly index: number }
    /** "red or green", a label that two options share, "4" among Grade 5 to Grade 9 */
    | { readonly kind: 'several'; readonly indices: readonly number[] }
    /** "not red": `indices` are the options that remain. */
    | { readonly kind: 'exclusion'; readonly indices: readonly number[] }
    /** "option 9" of five */
    | { readonly kind: 'out_of_range' }
  );

/** "open recent widget", "go back to dashboard", or a bare "recent". */
export interface CatalogRequest {
  /** One of the verbs that the message was read with, spelt as it was given. */
  readonly verb?: string;
  /** The targets whose whole label or alias was spelt exactly. */
  readonly whole: readonly number[];
  /** The other targets that every content word fits, in catalog order. */
  readonly partial: readonly number[];
}

/** A message that leans on what went before, and says nothing else. */
export type Reference =
  /** "open it", "fix that", "open it again", "that one" */
  | { readonly kind: 'it'; readonly verb?: string }
  /** "do that again" has no verb; "open the one with the charts again" has one, and is described. */
  | { readonly kind: 'again'; readonly verb?: string; readonly isDescribed: boolean };

/** "first option in Recent", "the second one from chat", "in quick links". */
export interface NamedList {
  /** The indices of the widgets that the name fits, or the chat's own list. */
  readonly list: readonly number[] | 'chat';
  /** The message without the name. It is missing if that leaves nothing that could choose ("the one in Recent"). */
  readonly rest?: Message;
}

/**
 * Everything that one message could mean; the conversation's rules decide which meaning counts.
 * Readings are worked out on demand. Lists are indexed once by identity, so pass the same array each time.
 */
export interface Message {
  /** The whole point is to stop. An explicit stop says what it ends: "cancel this", "start over". */
  readonly stop: 'explicit' | 'ambiguous' | undefined;
  /** A yes or plain approval, with no reservation: "yep, looks great". */
  readonly isYes: boolean;
  /** It starts by agreeing, whatever follows: "yes, delete all". */
  readonly opensWithYes: boolean;
  /** A bare "no", "the other one", or any other way to say that the last thing was wrong ("not that"). */
  readonly repair: 'no' | 'other' | 'wrong' | undefined;
  /** An answer to "cancel, or keep choosing?": "keep choosing", "no, carry on", "don't cancel". */
  readonly keepsChoosing: boolean;
  /** "hmm", "not sure", "wait a second" */
  readonly isHesitation: boolean;
  /** "2" or "two", give or take politeness. "The second one" and "option 2" are not bare. */
  readonly isBareNumber: boolean;
  /** It would choose by position from any list: "second option", "2", "the last one". */
  readonly isPosition: boolean;
  /** It describes an option without naming it: "the one about taxes", "the warm one". */
  readonly isDescription: boolean;
  /** It starts with one of the verbs that it was read with, give or take politeness. */
  readonly isCommand: boolean;
  /** What it asks to be done, whatever to, as for a pick: "delete the one about taxes". */
  readonly verb: string | undefined;
  readonly reference: Reference | undefined;

  /**
   * The options whose label is the whole message: case, accents, width, spacing, end punctuation and a "please"
   * aside. Any word for yes or no equals a label that is one ("Yes", "No, keep it").
   */
  equalsLabels(options: readonly Nameable[]): readonly number[];
  /** The one reader of positions, badges and labels. Nothing means that the message points at none of these. */
  choose(options: readonly Nameable[]): Choice | undefined;
  /** The one option that it plainly names, chosen or not: "email Ana the Hiring Plan". A hint, and no choice. */
  mentions(options: readonly Nameable[]): number | undefined;
  /** It turns the whole list down, and chooses nothing: "none of these", "no, what else is there?" */
  rejects(options: readonly Nameable[]): boolean;
  /** "asdfgh" or "???", unless that is how an option is named. */
  isNoise(options: readonly Nameable[]): boolean;
  /** A question, request or search of its own, and no attempt to choose from `options`, which may be empty. */
  changesTopic(options: readonly Nameable[]): boolean;
  /**
   * A request to see the list again. Words after "back to" must be general ("the options") or come from the
   * list's labels or prompt. `rest` is what follows the cue: "back to the options, second one".
   */
  returnsTo(options: readonly Nameable[], prompt?: string): { readonly rest?: Message } | undefined;
  namesList(widgets: readonly Nameable[]): NamedList | undefined;
  /** Nothing unless the message is only a target's name, with or without a verb that it was read with. */
  requests(catalog: readonly Nameable[]): CatalogRequest | undefined;
}
