export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };

/** What a list, a widget or the catalog offers. */
export interface Option {
  readonly id: string;
  readonly label: string;
  /** Other names that choose it. */
  readonly aliases?: readonly string[];
  readonly description?: string;
  /** A letter shown beside it, which chooses it too. */
  readonly badge?: string;
  /** Ask before choosing it from a typed message. */
  readonly confirm?: boolean;
  /** Capability ids. With none, it supports the first capability. */
  readonly capabilities?: readonly string[];
  /** Yours: it comes back as it was sent. */
  readonly payload?: Json;
}

/** A list that is visible outside the chat. */
export interface Widget {
  readonly id: string;
  readonly label: string;
  readonly options: readonly Option[];
}

/** What the chat should offer now. Send `listId` back with a click. */
export interface Pills {
  readonly listId: string;
  readonly options: readonly Option[];
}
