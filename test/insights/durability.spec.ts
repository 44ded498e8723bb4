import { eventually, type Service, startService } from '../support/service.js';
import { onDisk, optionsOf } from './workbench.js';

const range = (length: number) => Array.from({ length }, (_, index) => index);

async function analytics(service: Service) {
  const asked = Date.now();
  return eventually(async () => {
    const { status, body } = await service.call('GET', '/v1/analytics/grounding');
    return status === 200 && Date.parse(body.asOf) >= asked && body;
  });
}

async function setsExported(service: Service) {
  const metrics = await service.ok('GET', '/metrics');
  return [...metrics.matchAll(/^grounding_set_built_total\S+ (\d+)/gm)].reduce(
    (sum, [, count]) => sum + Number(count),
    0,
  );
}

async function inGroups<T>(items: T[], work: (item: T) => Promise<unknown>) {
  for (let start = 0; start < items.length; start += 30)
    await Promise.all(items.slice(start, start + 30).map(work));
}

test('the words of erased sessions leave every file, and the exported totals stand', async () => {
  const service = await startService();
  const all = range(120);
  const kept = all.filter((index) => index % 4 === 0);
  const word = (what: string, index: number) => `zq${what}${index}x`;
  const write = (index: number, path: string, body: object) =>
    service.ok(path === 'config' ? 'PUT' : 'POST', `/v1/sessions/s${index}/${path}`, body);

  const steps = [
    (index) => [
      'config',
      { userId: word('user', index), tags: { [word('key', index)]: word('tag', index) } },
    ],
    (index) => ['options', { options: optionsOf(['Red', word('label', index)]) }],
    (index) => ['utterances', { text: `the ${word('miss', index)} one` }],
    (index) => ['utterances', { text: 'second', messageId: word('id', index) }],
    (index) => ['feedback', { turn: 2, verdict: 'wrong', expectedOptionId: word('expected', index) }],
    (index) => ['utterances', { text: `Is ${word('TEXT', index)} here? `.repeat(1 + ((index * 37) % 500)) }],
  ];
  for (const step of steps) await inGroups(all, (index) => write(index, ...step(index)));
  const before = await analytics(service);
  const survivors = () => [
    ...new Set([...onDisk(service.data, /zq[a-z]+\d+x/g)].map((found) => Number(/\d+/.exec(found)))),
  ];
  expect(survivors()).toHaveLength(all.length);

  const erased = all.filter((index) => !kept.includes(index));
  for (const part of [0, 1, 2]) {
    await inGroups(
      erased.filter((index) => index % 3 === part),
      (index) => service.call('DELETE', `/v1/sessions/s${index}`),
    );
    await analytics(service);
  }
  await eventually(() => survivors().length === kept.length);
  expect(survivors().sort((a, b) => a - b)).toEqual(kept);
  expect((await analytics(service)).turns).toBe(kept.length * 3);
  expect(await setsExported(service)).toBe(before.counters.grounding_set_built);
}, 180_000);

test('--retain purges an idle session from the store, the read models and the disk', async () => {
  const service = await startService({ args: ['--retain', '2s'] });
  await service.ok('POST', '/v1/sessions/s/options', { options: optionsOf(['zqidle', 'Other']) });
  await service.ok('POST', '/v1/sessions/s/utterances', { text: 'zqidle' });

  await eventually(async () => (await service.ok('GET', '/v1/sessions')).sessions.length === 0);
  await eventually(() => onDisk(service.data, /zqidle/g).size === 0);
  const next = await service.ok('POST', '/v1/sessions/s/utterances', { text: 'first' });
  expect(next).toMatchObject({ turn: 1, outcome: { kind: 'ask', reason: 'no_list' } });
});
