import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { type IncomingMessage, request, type RequestOptions } from 'node:http';
import { text } from 'node:stream/consumers';
import { eventually, type Service } from '../support/service.js';

export const COLOURS = ['Red', 'Green', 'Blue'].map((label) => ({ id: label.toLowerCase(), label }));

export const newSession = () => `/v1/sessions/${randomUUID()}`;

/** The path of a new session that shows the colours. */
export async function sessionWithList(service: Service): Promise<string> {
  const session = newSession();
  await service.ok('POST', `${session}/options`, { listId: 'colours', options: COLOURS });
  return session;
}

export function expectProblem(response, status: number, detail: string | RegExp): void {
  expect(response.body).toEqual({
    type: 'about:blank',
    title: expect.any(String),
    status,
    detail: typeof detail === 'string' ? expect.stringContaining(detail) : expect.stringMatching(detail),
  });
  expect(response.status).toBe(status);
  expect(response.headers.get('content-type')).toMatch(/^application\/problem\+json/);
}

/** For what `fetch` will not send: any `Host`, any path, a body in parts. Each has a connection of its own. */
export function begin(service: Service, options: RequestOptions) {
  const sending = request(service.url, { agent: false, ...options });
  const answer = once(sending, 'response').then(async ([response]: IncomingMessage[]) => ({
    status: response.statusCode,
    headers: new Headers(response.headers as Record<string, string>),
    body: JSON.parse(await text(response)),
  }));
  return { sending, answer };
}

export function send(service: Service, options: RequestOptions, body?: string) {
  const { sending, answer } = begin(service, options);
  sending.end(body);
  return answer;
}

export async function openStream(service: Service, path: string, headers = {}) {
  const sending = request(service.url + path, {
    agent: false,
    headers: { accept: 'text/event-stream', ...headers },
  });
  const [response]: IncomingMessage[] = await once(sending.end(), 'response');
  let received = '';
  response.setEncoding('utf8').on('data', (chunk) => (received += chunk));
  const events = () =>
    [...received.matchAll(/^id: (\d+)\ndata: (.*)\n\n/gm)].map(([, id, data]) => ({
      id,
      event: JSON.parse(data),
    }));
  return {
    response,
    /** Resolves with whether the stream was ended rather than cut. */
    ended: new Promise((resolve) =>
      response.on('error', () => {}).on('close', () => resolve(response.complete)),
    ),
    until: (revision: number) =>
      eventually(() => events().some(({ event }) => event.revision === revision) && events()),
    close: () => sending.destroy(),
  };
}
