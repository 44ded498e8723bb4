/** An outcome as a turn has it, or `needs_model`: the turn would now need an answer that was never recorded. */
export interface ReplayOutcome {
  readonly kind: string;
  readonly reason?: string;
  readonly scope?: string;
  readonly listId?: string;
  readonly source?: string;
  readonly via?: string;
  readonly option?: ReplayOption;
  readonly about?: ReplayOption;
  readonly action?: { readonly capability: string; readonly target: ReplayOption };
}

export interface ReplayOption {
  readonly id: string;
  readonly label: string;
}

export interface ReplayDecision {
  readonly outcome: ReplayOutcome;
  readonly rule: string;
  readonly reply: string | null;
}

export interface ReplayDifference {
  readonly sessionId: string;
  readonly turn: number;
  /** What the user said, or the id of the option that they clicked. */
  readonly text: string;
  /** The kind of change, such as `select → ask:list_paused`, or `wording`. */
  readonly change: string;
  readonly recorded: ReplayDecision;
  readonly replayed: ReplayDecision;
}

/** The answer of `POST /v1/sessions/{id}/replay`, and the output of `whichone replay --json`. */
export interface ReplayReport {
  readonly sessions: number;
  readonly turns: number;
  /** Turns whose outcome changed. */
  readonly differences: readonly ReplayDifference[];
  /** Turns with the same outcome and another reply. */
  readonly wordingChanges: readonly ReplayDifference[];
  /** How often each kind of change occurs among `differences`, commonest first. */
  readonly summary: readonly { readonly change: string; readonly count: number }[];
}

/** `GET /v1/sessions/{id}/export?as=`: a scenario file in YAML (the default), or JSON Lines for `import`. */
export type ExportFormat = 'scenario' | 'events';
