import type { FailureCause } from '../answer.js';

const LARGEST_BODY = 256 * 1024;

class ExchangeFailed extends Error {
  constructor(readonly failure: FailureCause) {
    super(failure);
  }
}

/** Why an SDK's call threw. If the exchange itself went well, then the body was not what the SDK expects. */
export function causeOf(error: unknown): FailureCause {
  if (error instanceof ExchangeFailed) return error.failure;
  return error instanceof Error && error.cause ? causeOf(error.cause) : 'malformed_response';
}

/**
 * The SDKs' `fetch`. It gives them only a whole, small, successful response. An error's body is never read,
 * since providers quote the key and the prompt in it, and a redirect is never followed with the key.
 */
export async function guardedFetch(input: string | URL | Request, init?: RequestInit): Promise<Response> {
  const response = await fetch(input, { ...init, redirect: 'manual' }).catch(() => {
    throw new ExchangeFailed('unreachable');
  });
  if (!response.ok) {
    response.body?.cancel().catch(() => undefined);
    throw new ExchangeFailed(causeOfStatus(response.status));
  }
  return new Response(await readBody(response), { headers: { 'content-type': 'application/json' } });
}

async function readBody({ body }: Response): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  try {
    for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
      bytes += chunk.length;
      if (bytes > LARGEST_BODY) break;
      chunks.push(chunk);
    }
  } catch {
    throw new ExchangeFailed('cut_response');
  }
  if (bytes > LARGEST_BODY) throw new ExchangeFailed('oversized_response');
  return Buffer.concat(chunks);
}

function causeOfStatus(status: number): FailureCause {
  if (status >= 500) return 'server_error';
  if (status === 429) return 'rate_limited';
  if (status === 404) return 'not_found';
  if (status === 401 || status === 403) return 'unauthorized';
  return status >= 400 ? 'bad_request' : 'redirected';
}
