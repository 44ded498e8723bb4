import { type Service, startService } from '../support/service.js';
import { afterTest, eventually } from './fixtures.js';

export async function serve(options: Parameters<typeof startService>[0] = {}) {
  const service = await startService(options);
  afterTest(() => service.stop('SIGKILL'));
  return service;
}

export const say = (service: Service, text: string, key = text, session = 's') =>
  service.call('POST', `/v1/sessions/${session}/utterances`, { text }, { 'idempotency-key': key });

export const showColours = (service: Service, session = 's') =>
  service.ok('POST', `/v1/sessions/${session}/options`, {
    options: ['Red', 'Green'].map((id) => ({ id, label: id })),
  });

const logged = (service: Service, words: string) =>
  service
    .output()
    .split('\n')
    .filter((line) => line.includes(words));

/** The log names `cause` with no request to prompt it, and only once however often the server is asked. */
export async function expectNotReady(service: Service, cause: string) {
  await eventually(() => expect(logged(service, cause)).not.toEqual([]));
  for (let asked = 0; asked < 3; asked++) {
    const { status, body } = await service.call('GET', '/health/ready');
    expect([status, body.detail]).toEqual([503, expect.stringContaining(cause)]);
  }
  expect(logged(service, cause).filter((line) => line.includes('not ready'))).toHaveLength(1);
}

/** After `mend`, the server finds out by itself. */
export async function expectReadyAfter(service: Service, mend: () => unknown) {
  const before = logged(service, 'ready again').length;
  await mend();
  await eventually(() => expect(logged(service, 'ready again').length).toBeGreaterThan(before));
  await service.ok('GET', '/health/ready');
}
