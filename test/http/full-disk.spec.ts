import { execFileSync } from 'node:child_process';
import { describeWithProgram } from '../support/programs.js';
import { eventually, startService } from '../support/service.js';
import { expectProblem } from './support.js';

const SESSION = '/v1/sessions/s';

// A limit on the size of the process's files makes writes fail part-way as a full disk does, and needs no root.
describeWithProgram('prlimit', 'a full disk', (prlimit) => {
  const limitFiles = ({ pid }, bytes) => execFileSync(prlimit, [`--pid=${pid}`, `--fsize=${bytes}:`]);
  const textOf = (turn) => `${turn} ${'lorem ipsum '.repeat(2_000)}`;
  const say = (service, turn) =>
    service.call('POST', `${SESSION}/utterances`, { text: textOf(turn) }, { 'idempotency-key': `${turn}` });

  async function fill() {
    const service = await startService();
    limitFiles(service, 1_000_000);
    for (let turn = 1; turn < 200; turn++) {
      const answer = await say(service, turn);
      if (answer.status === 200) continue;
      expectProblem(answer, 503, 'retry');
      expect(answer.headers.get('retry-after')).toBe('1');
      expect(turn).toBeGreaterThan(1);
      return { service, refused: turn };
    }
    throw new Error('the disk never filled');
  }

  async function expectTurns(service, count) {
    const { events } = await service.ok('GET', `${SESSION}/events?limit=1000`);
    const texts = events.filter(({ type }) => type === 'UtteranceReceived').map(({ data }) => data.text);
    expect(texts).toEqual(Array.from({ length: count }, (_, index) => textOf(index + 1)));
  }

  it('gives 503, goes on answering reads, and takes the retry once there is room', async () => {
    const { service, refused } = await fill();
    await expectTurns(service, refused - 1);

    limitFiles(service, 'unlimited');
    await eventually(async () => (await say(service, refused)).status === 200);
    await expectTurns(service, refused);
  });

  it('loses nothing that was acknowledged, even if the process is then killed', async () => {
    const { service, refused } = await fill();
    await service.stop('SIGKILL');

    const restarted = await startService({ data: service.data });
    expect((await say(restarted, refused)).status).toBe(200);
    await expectTurns(restarted, refused);
  });
});
