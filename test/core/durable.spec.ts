// `whichone/core` and `whichone/stores`, as a host imports them.
import { join } from 'node:path';
import { BIN, eventually, startService, tempFolder } from '../support/service.js';
import { node, runHost } from './host.js';

const host = (data: string, code: string) =>
  runHost(
    `import { createWhichone } from 'whichone/core';
     import { openStore } from 'whichone/stores';
     const store = await openStore(${JSON.stringify(data)});
     const whichone = createWhichone({ store });
     const session = whichone.session('s1');
     ${code}
     await whichone.close();
     await store.close();`,
  );

it('writes a log that a later process, replay and the console all open', async () => {
  const data = join(tempFolder(), 'new');
  await host(
    data,
    `await session.showOptions({ options: [{ id: 't', label: 'Tea' }, { id: 'c', label: 'Coffee' }] });`,
  );
  expect(await host(data, `console.log((await session.say('the second one')).outcome.option.label);`)).toBe(
    'Coffee\n',
  );

  expect(JSON.parse(await node(BIN, 'replay', '--all', '--json', '--data', data))).toMatchObject({
    turns: 1,
    differences: [],
  });
  const service = await startService({ data });
  const turn = await eventually(async () => (await service.ok('GET', '/v1/turns')).turns[0]);
  expect(turn).toMatchObject({ sessionId: 's1', text: 'the second one' });
});
