import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { cleanEnv, tempFolder } from '../support/service.js';

// Jest cannot start the thread from source, so this drives the built class. With no store to open, the thread dies.
const script = `
  const { InsightsThread } = await import('./apps/server/src/insights/insights-thread.js');
  const { openEventStore } = await import('./libs/stores/src/index.js');
  const data = process.env.DATA;
  const problems = [];
  const thread = new InsightsThread({ data, startedAt: Date.now() }, (problem) => problems.push(problem));
  const refusal = await thread.ask('analytics', 'every space', {}).catch(({ status }) => status);
  const status = await thread.status();

  const store = await openEventStore({ data });
  let answer;
  while (!(answer = await thread.ask('analytics', 'every space', {}).catch(() => undefined)))
    await new Promise((resolve) => setTimeout(resolve, 50));
  await thread.close();
  await store.close();
  console.log(JSON.stringify({ refusal, status, problems, turns: answer.turns }));
`;

test("when the read models' thread dies, it says so and is started again", () => {
  const output = execFileSync(process.execPath, ['-e', `(async () => {${script}})()`], {
    cwd: join(__dirname, '../../dist'),
    env: { ...cleanEnv, DATA: tempFolder() },
    encoding: 'utf8',
    timeout: 50_000,
  });
  expect(JSON.parse(output)).toMatchObject({
    refusal: 503,
    status: { problem: 'the read models do not answer' },
    problems: [expect.stringContaining('no event store')],
    turns: 0,
  });
});
