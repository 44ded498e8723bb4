// Each folder of test/fixtures/releases is what a release stored and promised. Add to them; never change one.
import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { whichone } from '../cli/whichone.js';
import { eventually, startService, tempFolder } from '../support/service.js';
import { breakingChanges } from './breaking-changes.js';

const RELEASES = join(__dirname, '../fixtures/releases');

describe.each(readdirSync(RELEASES))('release %s', (release) => {
  const pathOf = (name: string) => join(RELEASES, release, name);
  const read = (name: string) => JSON.parse(readFileSync(pathOf(name), 'utf8'));

  function copyOfData() {
    const data = tempFolder();
    cpSync(pathOf('data'), data, { recursive: true });
    return data;
  }

  async function expectReleasedAnswers(data: string) {
    const service = await startService({ data });
    const started = Date.now();
    await eventually(
      async () => Date.parse((await service.call('GET', '/v1/sessions')).body.asOf) >= started,
    );
    for (const { request, status, body } of read('answers.json')) {
      expect(await service.call(...(request as [string, string]))).toMatchObject({ status, body });
    }
    return service;
  }

  test('its data folder gives the same answers, its sessions go on, and its OpenAPI document holds', async () => {
    const service = await expectReleasedAnswers(copyOfData());
    const turn = await service.ok('POST', '/v1/sessions/paused/utterances', {
      text: 'back to the options, second',
    });
    expect(turn.outcome).toMatchObject({ kind: 'select', option: { label: 'Coffee' } });
    expect(breakingChanges(read('openapi.json'), await service.ok('GET', '/openapi.json'))).toEqual([]);
  });

  test('its log alone gives the same answers', async () => {
    const data = copyOfData();
    for (const file of readdirSync(data))
      if (!file.startsWith('events.')) rmSync(join(data, file), { recursive: true });
    await expectReleasedAnswers(data);
  });

  test('its exported session can be imported', async () => {
    const data = tempFolder();
    expect(await whichone(['import', pathOf('session.jsonl'), '--data', data])).toMatchObject({ code: 0 });
    expect((await whichone(['show', 'paused', '--data', data])).stdout).toContain('Coffee');
  });
});
