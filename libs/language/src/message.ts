import type { GivenFacts } from '@whichone/facts';

/** Something that a message can name: an option, a catalog target, a widget. */
export interface Nameable {
  readonly label: string;
  readonly aliases?: readonly string[] | undefined;
  readonly description?: string | undefined;
  readonly badge?: string | undefined;
  readonly facts?: GivenFacts | undefined;
  readonly means?: 'yes' | 'no' | undefined;
}

/** A list to read a message against. Its options are indexed once by identity, so pass the same array each time. */
export interface Listing {
  readonly options: readonly Nameable[];
  /** What choosing from it does: "book". */
  readonly verbs?: readonly string[] | undefined;
  /** What its options are: "flight". */
  readonly noun?: string | undefined;
  /** Texts that may hold such a noun: its prompt, and the message that led to it. */
  readonly context?: readonly string[] | undefined;
  /** Another list may be meant, so "the second flight" needs a reason to be about this one. */
  readonly hasRivals?: boolean | undefined;
  /** The number printed beside each option. */
  readonly numbers?: readonly number[] | undefined;
  /** The user may have seen it in another order, so a position is no mention of an option. */
  readonly isUnordered?: boolean | undefined;
}

/** How a message points at an option. */
export type Pointer = 'position' | 'badge' | 'label' | 'fact';

export interface Pointing {
  readonly via: Pointer;
  /** For a label: all of it, or of an alias, was spelt out. A plural or a typo is partial. */
  readonly isWhole: boolean;
}

/** Every word is accounted for, or is part of `rest`: "the second one", "not red, blue", "1 and 3". */
export interface Pick extends Pointing {
  readonly kind: 'pick';
  /** One or more, in displayed order. */
  readonly indices: readonly number[];
  /** What is to be done with it: "open", "delete". "Take" and "go with" only choose. */
  readonly verb?: string | undefined;
  /** A further request, as typed. */
  readonly rest?: string | undefined;
  /** "no, I meant the third" */
  readonly isCorrection?: boolean;
}

/** What a message says about one list. Indices count from 0, in displayed order. */
export type Choice =
  | Pick
  | (Pointing & {
      /**
       * - `doubt`: one option, beside words that are not understood: "Ibis, window side"
       * - `remark`: a question, objection or condition: "Ibis, too pricey"
       * - `request`: another request, in which they occur: "email Ana the Hiring Plan"
       * - `several`: any of these may be meant: "red or green", a word that two labels share
       * - `exclusion`: these remain after "not red"
       * - `out_of_range` and `no_match` have none: "option 9" of five, "3pm" with no such slot
       */
      readonly kind: 'doubt' | 'remark' | 'request' | 'several' | 'exclusion' | 'out_of_range' | 'no_match';
      readonly indices: readonly number[];
    });

/** "open recent widget", "go back to dashboard", or a bare "recent". */
export interface CatalogRequest {
  /** One of the verbs that the message was read with, spelt as it was given. */
  readonly verb?: string | undefined;
  readonly rest?: string | undefined;
  /** The targets that fit, and whether by a whole label. */
  readonly indices: readonly number[];
  readonly isWhole: boolean;
}

/** A message that leans on what went before, and says nothing else. */
export interface Reference {
  /** `it`: "open it", "that one". `again`: "do that again". */
  readonly kind: 'it' | 'again';
  readonly verb?: string | undefined;
  /** The verb in the user's own words, for a reply. */
  readonly verbAsTyped?: string | undefined;
  /** "open the one with the charts again" */
  readonly isDescribed: boolean;
}

/** "first option in Recent", "the second one from chat", "the first one from before". */
export interface NamedList {
  readonly list:
    | { readonly kind: 'widget'; readonly indices: readonly number[] }
    | { readonly kind: 'chat' }
    /** So many lists back, or the one at `place` among all that were shown. Both count from 1. */
    | { readonly kind: 'earlier'; readonly back: number; readonly place?: number | undefined };
  /** The message without the name, unless that leaves nothing that could choose ("the one in Recent"). */
  readonly rest?: Message | undefined;
}

export interface Agreement {
  /** A further request, as typed: "yes, and add a bag". */
  readonly rest?: string | undefined;
}

export interface Stop {
  /** It says what it ends: "cancel this", "start over". */
  readonly isExplicit: boolean;
  /** "Cancel it" may be about anything that was just spoken of. */
  readonly hasPronoun: boolean;
  /** What stood beside it, in clauses of its own: "wait stop, wrong date". */
  readonly rest?: string | undefined;
  /** The rest is a request or a question, and not just a reason. */
  readonly asksForMore: boolean;
}

export type Role =
  | 'label'
  | 'position'
  | 'fact'
  | 'choosing'
  | 'courtesy'
  | 'noun'
  | 'verb'
  | 'control'
  | 'objection'
  | 'rest'
  | 'channel'
  | 'unknown';

/** How the text from one offset up to another was accounted for. */
export type Words = [from: number, to: number, role: Role];

/**
 * Everything that one message could mean; the conversation's rules decide which meaning counts.
 * Readings are worked out on demand.
 */
export interface Message {
  /** It is too long to be an answer to a list. Only its start is read. */
  readonly isTooLong: boolean;
  readonly stop: Stop | undefined;
  /** A yes or plain approval, with no reservation: "yep, looks great". */
  readonly yes: Agreement | undefined;
  /** A bare "no", "the other one", or any other way to say that the last thing was wrong ("not that"). */
  readonly repair: 'no' | 'other' | 'wrong' | undefined;
  /** An answer to "cancel, or keep choosing?": "keep choosing", "no, carry on". */
  readonly keepsChoosing: boolean;
  /** "hmm", "not sure", "wait a second" */
  readonly isHesitation: boolean;
  /** "asdfgh", "???" */
  readonly isNoise: boolean;
  /** "UNSUBSCRIBE" */
  readonly optsOut: boolean;
  /** It turns a whole list down: "none of these", "no, what else is there?" */
  readonly rejects: boolean;
  /** "2" or "two", give or take courtesy. "The second one" and "option 2" are not bare. */
  readonly isBareNumber: boolean;
  /** A bare number, time, date or price, which could answer any question: "2pm". */
  readonly isBareValue: boolean;
  /** One word that the language does not know. */
  readonly isStrayWord: boolean;
  /** It would choose by position from any list: "second option", "2", "the last one". */
  readonly isPosition: boolean;
  /** It describes an option without naming it: "the one about taxes", "the warm one". */
  readonly isDescription: boolean;
  /** It holds a negation, an objection or a condition, so it is not for a model to say what it picks. */
  readonly hasReservation: boolean;
  /** A question or a request of its own, or anything else that could not describe an option. */
  readonly changesTopic: boolean;
  /** It starts with one of the verbs that it was read with, give or take courtesy. */
  readonly isCommand: boolean;
  /** What it asks to be done, whatever to: "delete the one about taxes". */
  readonly verb: string | undefined;
  readonly reference: Reference | undefined;

  /**
   * The options whose label is the whole message, give or take a "please", or whose label it begins, if a channel
   * may have cut it short. Any yes or no equals an option that says the same.
   */
  equalsLabels(list: Listing): readonly number[];
  /** The one reader of positions, badges, labels and facts. Nothing means that the message points at none of these. */
  choose(list: Listing): Choice | undefined;
  /** The options that it plainly refers to, chosen or not, in the order said. A hint, and no choice. */
  mentions(list: Listing): readonly number[];
  /** A yes to these options, which may repeat their verb: "yes, cancel it" to Cancel the order. */
  agreesTo(list: Listing, indices: readonly number[]): Agreement | undefined;
  /** A request to see this list again. `rest` is what follows the cue: "back to the options, second one". */
  returnsTo(
    list: Listing,
  ): { readonly isToEarlier: boolean; readonly rest?: Message | undefined } | undefined;
  /** It has a word for what this list's options are: "the second flight". */
  hasNounOf(list: Listing): boolean;
  namesList(widgets: readonly Nameable[]): NamedList | undefined;
  /** Nothing unless the message is only a target's name, with or without a verb that it was read with. */
  requests(catalog: readonly Nameable[]): CatalogRequest | undefined;
  /** How each word was accounted for, by the first of `lists` that knows it. `rest` is that of the outcome. */
  words(lists: readonly Listing[], rest?: string): Words[];
}
