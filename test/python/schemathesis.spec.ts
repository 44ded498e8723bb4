import { join } from 'node:path';
import { type Service, startService, tempFolder } from '../support/service.js';
import { runTool } from './run-tool.js';

const KEY = 'admin-0123456789abcdef';
const { SEED = '1', EXAMPLES = '15', PHASES } = process.env;

async function fuzz({ url }: Service, phases: string, ...flags: string[]) {
  const config = ['--config-file', join(__dirname, 'schemathesis.toml'), '--no-color'];
  const run = ['run', `${url}/openapi.json`, '--checks', 'all', '--phases', PHASES ?? phases];
  const size = ['--seed', SEED, '--max-examples', EXAMPLES];
  const hooks = { SCHEMATHESIS_HOOKS: join(__dirname, 'hooks.py') };
  const report = await runTool('schemathesis', [...config, ...run, ...size, ...flags], tempFolder(), hooks);

  expect(report).toMatch(/Selected: (\d+)\/\1\s+Tested: \1\b/);
}

/** Schemathesis is content if it can make no valid body for a route, though it has then seen only refusals. */
function writesThatNeverSucceeded(service: Service) {
  const writes = [...service.output().matchAll(/"method":"(?:POST|PUT)","route":"([^"]+)".*"status":(\d)/g)];
  const succeeded = new Set(writes.filter(([, , status]) => status === '2').map(([, route]) => route));

  expect(succeeded).toContain('/v1/sessions/:id/utterances');
  return [...new Set(writes.map(([, route]) => route))].filter((route) => !succeeded.has(route));
}

jest.setTimeout(900_000);

// Keys change only who may ask, so the two servers share the phases between them.
it.concurrent('finds nothing wrong at the bounds of each field, on a server that has keys', async () => {
  const service = await startService({ env: { WHICHONE_API_KEYS: `admin:${KEY}` } });
  await fuzz(service, 'examples,coverage', '--header', `Authorization: Bearer ${KEY}`);

  expect(writesThatNeverSucceeded(service)).toEqual([]);
});

it.concurrent('finds nothing wrong with random requests, on a server that has none', async () => {
  const service = await startService();
  const noKeys = '--exclude-checks ignored_auth --generation-with-security-parameters false';
  await fuzz(service, 'fuzzing', ...noKeys.split(' '));
});
