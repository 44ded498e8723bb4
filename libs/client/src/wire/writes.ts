import type { Option, Widget } from './option.js';

export interface Policy {
  /** Whether a position chooses from a paused list always, or only right after the interrupt. */
  readonly pausedOrdinals: 'always' | 'grace';
  /** Messages until a paused list lapses; `null` for never. */
  readonly pausedTurns: number | null;
  /** Whether a stopped list can be reopened, or is forgotten. */
  readonly afterStop: 'close' | 'discard';
  /** Messages for which a list stays open after a choice; `null` for ever. */
  readonly softActiveTurns: number | null;
}

export interface Capability {
  readonly id: string;
  readonly verbs: readonly string[];
}

/** `PUT /config`. The keys that are given replace the session's. */
export interface ConfigRequest {
  readonly userId?: string;
  readonly tags?: Readonly<Record<string, string>>;
  readonly policy?: Partial<Policy>;
  readonly capabilities?: readonly Capability[];
  readonly catalog?: readonly Option[];
  readonly wording?: Readonly<Partial<Record<string, string>>>;
}

/** `PUT /screen` */
export interface ScreenRequest {
  readonly widgets: readonly Widget[];
  /** `null` clears the focus. Left out, the focus stays. */
  readonly activeWidgetId?: string | null;
}

/** `POST /utterances` */
export interface UtteranceRequest {
  readonly text: string;
  readonly messageId?: string;
  /** Applied before the text is read. */
  readonly screen?: ScreenRequest;
  /** The pills that the user could see while typing. */
  readonly seenListId?: string;
  /** The host has already run it as a command. */
  readonly handled?: boolean;
}

/** `POST /options` */
export interface OptionsRequest {
  readonly listId?: string;
  readonly messageId?: string;
  readonly prompt?: string;
  readonly options: readonly Option[];
}

/** `POST /clicks`. For an item of a widget, `listId` is the widget's id. */
export interface ClickRequest {
  readonly listId: string;
  readonly optionId: string;
}

/** `POST /actions` */
export interface ActionRequest {
  readonly actionId: string;
  readonly status: 'running' | 'done' | 'failed' | 'cancelled';
  readonly capability?: string;
  readonly target?: { readonly id: string; readonly label: string };
}

/** `POST /replies` */
export interface ReplyRequest {
  readonly text: string;
  readonly messageId?: string;
  /** The host awaits a free answer, so the next message is passed to it. */
  readonly asks?: boolean;
}

/** `POST /feedback` */
export interface FeedbackRequest {
  readonly turn: number;
  readonly verdict: 'right' | 'wrong';
  readonly expectedOptionId?: string;
}
