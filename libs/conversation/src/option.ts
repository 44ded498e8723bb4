export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };

/** An entry of a list, of a widget or of the catalog. */
export interface Option {
  readonly id: string;
  readonly label: string;
  readonly aliases?: readonly string[];
  readonly description?: string;
  readonly badge?: string;
  /** Choosing it by text needs a yes. */
  readonly confirm?: boolean;
  /** The ids of the capabilities that it supports. By default, the first capability. */
  readonly capabilities?: readonly string[];
  readonly payload?: Json;
}

export interface Widget {
  readonly id: string;
  readonly label: string;
  readonly options: readonly Option[];
}

export interface Pills {
  readonly listId: string;
  readonly options: readonly Option[];
}
