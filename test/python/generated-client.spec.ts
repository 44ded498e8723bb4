import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { OUTCOME_KINDS } from '@whichone/contract';
import { codeBlocks, ROOT } from '../docs/markdown.js';
import { type Service, startService, tempFolder } from '../support/service.js';
import { runTool } from './run-tool.js';

const KEY = 'chat-0123456789abcdef';
const EXAMPLE = join(ROOT, 'examples/python');
const folder = tempFolder();

let service: Service;

const python = (...args: string[]) =>
  runTool('python', args, folder, { PYTHONPATH: folder, WHICHONE_URL: service.url, WHICHONE_KEY: KEY });

beforeAll(async () => {
  service = await startService({ env: { WHICHONE_API_KEYS: `chat:${KEY}` } });
  // A warning means that the generator has left a route or a type out.
  const flags = '--meta none --output-path whichone_client --fail-on-warning'.split(' ');
  const inputs = ['--url', `${service.url}/openapi.json`, '--config', join(EXAMPLE, 'generator.yaml')];
  await runTool('openapi-python-client', ['generate', ...inputs, ...flags], folder);
});

it('runs the example host, which prints what the manual says', async () => {
  const blocks = codeBlocks(readFileSync(join(ROOT, 'docs/python.md'), 'utf8'));

  expect(await python(join(EXAMPLE, 'host.py'))).toBe(
    blocks.find(({ code }) => code.startsWith('app:'))?.code,
  );
});

it('gives each kind of outcome a class of its own, and takes the kinds and reasons of a later release', async () => {
  const option = { id: 'a', label: 'Tea' };
  const chosen = { actionId: 'x', listId: 'l', source: 'active', via: 'label' };
  const outcomes = {
    SelectOutcome: { kind: 'select', ...chosen, option },
    SelectManyOutcome: { kind: 'select_many', ...chosen, options: [option] },
    ExecuteOutcome: { kind: 'execute', actionId: 'x', action: { capability: 'open', target: option } },
    ShowOutcome: { kind: 'show', listId: 'l', resumed: false },
    AskOutcome: { kind: 'ask', reason: 'which_option' },
    StopOutcome: { kind: 'stop', scope: 'none' },
    PassOutcome: { kind: 'pass', reason: 'a_later_reason', aLaterField: 1 },
    NotedOutcome: { kind: 'noted' },
    SupersededOutcome: { kind: 'superseded' },
    UnknownOutcome: { kind: 'teleport', ...chosen, option },
  };
  const turn = await service.ok('POST', '/v1/sessions/s/reset', {}, { authorization: `Bearer ${KEY}` });
  const turns = Object.values(outcomes).map((outcome) => ({ ...turn, outcome }));
  const script = `import json, sys
from whichone_client.models import Turn
print(*(type(Turn.from_dict(turn).outcome).__name__ for turn in json.loads(sys.argv[1])))`;

  expect(turns.map(({ outcome }) => outcome.kind)).toEqual([...OUTCOME_KINDS, 'teleport']);
  expect(await python('-c', script, JSON.stringify(turns))).toBe(`${Object.keys(outcomes).join(' ')}\n`);
});
