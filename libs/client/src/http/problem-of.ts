import { ProblemError } from '../errors.js';
import type { Problem } from '../types.js';

/** A proxy may answer in the service's place, with a body that is no problem document. */
export async function problemOf(response: Response): Promise<ProblemError> {
  const sent = (await response.json().catch(() => undefined)) as Partial<Problem> | null | undefined;
  const problem = {
    type: 'about:blank',
    title: response.statusText || 'Error',
    detail: 'The answer did not say why.',
    ...(typeof sent?.detail === 'string' && sent),
    status: response.status,
  };
  return new ProblemError(problem, retryAfterMs(response.headers.get('retry-after')));
}

/** The header holds either seconds or a date. */
function retryAfterMs(header: string | null): number | undefined {
  if (header === null) return undefined;
  const delay = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(delay) ? undefined : Math.max(0, delay);
}
