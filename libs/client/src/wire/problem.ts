/** The body of every error, as RFC 9457 has it. */
export interface Problem {
  readonly type: string;
  readonly title: string;
  readonly status: number;
  /** Names the field, if one is at fault, and the cause. */
  readonly detail: string;
}
