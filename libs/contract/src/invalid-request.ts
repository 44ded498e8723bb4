/** The keys and list indexes that lead to a value. It is empty for the request as a whole. */
export type Path = readonly (string | number)[];

const PLAIN_KEY = /^[\w$-]{1,60}$/;

function formatStep(step: string | number, index: number): string {
  if (typeof step === 'number') return `[${step}]`;
  if (PLAIN_KEY.test(step)) return index === 0 ? step : `.${step}`;
  return `[${JSON.stringify(step.length > 60 ? `${step.slice(0, 60)}…` : step)}]`;
}

/** `options[2].label` */
export const formatPath = (path: Path): string => path.map(formatStep).join('');

export class InvalidRequest extends Error {
  override readonly name = 'InvalidRequest';
  readonly field: string;

  /**
   * @param reason completes a sentence that starts with the field: "must not be blank"
   * @param whole what an empty path stands for
   */
  constructor(
    readonly path: Path,
    readonly reason: string,
    whole = 'body',
  ) {
    const field = formatPath(path);
    super(`${field || whole} ${reason}`);
    this.field = field;
  }
}
