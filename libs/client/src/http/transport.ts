import { ConnectionError, ProblemError } from '../errors.js';
import { backOff, mayRetry } from './backoff.js';
import { problemOf } from './problem-of.js';
import { Watchdog } from './watchdog.js';

export interface ClientOptions {
  /** Where the service is, such as `http://127.0.0.1:8080`. It may have a path, behind a proxy. */
  readonly url: string | URL;
  readonly apiKey?: string;
  /** Whose sessions and users these are, for a key that is not bound to a tenant. */
  readonly tenant?: string;
  /** Further tries after a 429, 502, 503 or 504, or a lost connection. The default is 4. */
  readonly retries?: number;
  /** How long one try waits for its answer. The default is 30 seconds. */
  readonly timeoutMs?: number;
  readonly fetch?: typeof fetch;
}

export interface CallOptions {
  readonly signal?: AbortSignal;
}

export interface Call extends CallOptions {
  readonly method: 'GET' | 'PUT' | 'POST' | 'PATCH' | 'DELETE';
  readonly path: string;
  /** An array repeats its parameter. */
  readonly query?: object;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: object;
}

/** The service sends a comment on an idle stream well within this. */
const STREAM_SILENCE_MS = 60_000;

/** HTTP with retries. Every call is safe to repeat: it reads, erases, or carries an idempotency key. */
export class Transport {
  readonly #base: URL;
  readonly #options: ClientOptions;

  constructor(options: ClientOptions) {
    this.#base = new URL(options.url);
    if (!/^https?:$/.test(this.#base.protocol))
      throw new TypeError('url must start with http:// or https://');
    // Checked here, because the error that `fetch` would throw repeats the secret.
    if (/[^\x20-\x7e]/.test(options.apiKey ?? '')) throw new TypeError('apiKey must be printable ASCII');
    this.#options = options;
  }

  async json<Answer>(call: Call): Promise<Answer> {
    const text = await this.text(call);
    try {
      return JSON.parse(text) as Answer;
    } catch (cause) {
      throw new TypeError(`url does not lead to Whichone: ${this.#base.origin} did not answer with JSON`, {
        cause,
      });
    }
  }

  async text(call: Call): Promise<string> {
    const { retries = 4 } = this.#options;
    for (let failures = 0; ; failures++) {
      try {
        let text = '';
        for await (const chunk of this.#receive(call, this.#options.timeoutMs ?? 30_000)) text += chunk;
        return text;
      } catch (error) {
        if (failures >= retries || !mayRetry(error)) throw error;
        await backOff(failures, error, call.signal);
      }
    }
  }

  /** One try, as the text arrives. The first chunk is empty, and says that the service has accepted the call. */
  stream(call: Call): AsyncGenerator<string, void> {
    return this.#receive(call, STREAM_SILENCE_MS);
  }

  async *#receive(call: Call, patienceMs: number): AsyncGenerator<string, void> {
    const { fetch: send = fetch } = this.#options;
    const request = this.#requestFor(call);
    const watchdog = new Watchdog(patienceMs, call.signal);
    try {
      const response = await watchdog.watch(send(this.#urlOf(call), { ...request, signal: watchdog.signal }));
      if (!response.ok) throw await watchdog.watch(problemOf(response));
      yield '';
      const decoder = new TextDecoderStream('utf-8', { ignoreBOM: true });
      const reader = response.body?.pipeThrough(decoder).getReader();
      while (reader) {
        const { done, value } = await watchdog.watch(reader.read());
        if (done) return;
        yield value;
      }
    } catch (error) {
      call.signal?.throwIfAborted();
      throw error instanceof ProblemError ? error : new ConnectionError(this.#base.origin, error);
    } finally {
      watchdog.release();
    }
  }

  #urlOf({ path, query = {} }: Call): string {
    const url = new URL(this.#base);
    url.pathname = url.pathname.replace(/\/$/, '') + path;
    for (const [name, value] of Object.entries(query)) {
      for (const item of [value].flat()) if (item !== undefined) url.searchParams.append(name, String(item));
    }
    return url.href;
  }

  #requestFor({ method, headers, body }: Call): RequestInit {
    const { apiKey, tenant } = this.#options;
    return {
      method,
      headers: new Headers({
        accept: 'application/json',
        ...(body && { 'content-type': 'application/json' }),
        ...(apiKey && { authorization: `Bearer ${apiKey}` }),
        ...(tenant !== undefined && { 'whichone-tenant': tenant }),
        ...headers,
      }),
      body: body && JSON.stringify(body),
    };
  }
}
