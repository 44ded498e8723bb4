import { text as readAll } from 'node:stream/consumers';
import { everything, workbench } from '../../../test/insights/workbench.js';
import { turnPages, turnsAsCsv } from './index.js';

const csvOf = async (bench, query) =>
  readAll(turnsAsCsv(await turnPages(bench.insights, 'every space', query)));
const texts = ({ turns }) => turns.map(({ text }) => text).sort();

test('a search takes its text as plain words', async () => {
  const bench = await workbench();
  const odd = 'nul\0 half\ud83d __proto__ $& שלום';
  const messages = [
    'Café  CRÈME please',
    '100% of a_b',
    'C# or "C++"',
    "x' OR 1=1 --",
    'NEAR(a b) NOT c*',
    '東京タワーへ',
    'ΟΔΟΣ',
    'I don’t want the e-mail, Søren!',
    "don't email",
    'Straße 3,50 👍',
    '请给我第二个。',
    odd,
  ];
  for (const text of messages) await bench.say('s', text);

  for (const [text, found] of [
    ['creme CAFE', ['Café  CRÈME please']],
    ['crem', ['Café  CRÈME please']],
    ['cafe tea', []],
    ['%', ['100% of a_b']],
    ['f_a_b', ['100% of a_b']],
    ['c#', ['C# or "C++"']],
    ['"', ['C# or "C++"']],
    ["' or 1=1", ["x' OR 1=1 --"]],
    ['c*', ['NEAR(a b) NOT c*']],
    ['タワー', ['東京タワーへ']],
    ['東京', ['東京タワーへ']],
    ['京東', []],
    ['ﾀﾜｰ', ['東京タワーへ']],
    ['二', ['请给我第二个。']],
    ['我、第二个', ['请给我第二个。']],
    ["DON'T", ['I don’t want the e-mail, Søren!', "don't email"]],
    ['donʼt e-mail', ['I don’t want the e-mail, Søren!', "don't email"]],
    ['dont email soren?', ['I don’t want the e-mail, Søren!']],
    ['want,the', ['I don’t want the e-mail, Søren!']],
    ['strasse 3.50', ['Straße 3,50 👍']],
    ['👍', ['Straße 3,50 👍']],
    ['\0 \ud83d half', [odd]],
    ['οδοσ', ['ΟΔΟΣ']],
    ['שלום', [odd]],
  ])
    expect([text, texts(await bench.ask('turns', { text }))]).toEqual([text, found]);
});

test('ids and tags are matched whole, whatever they hold', async () => {
  const bench = await workbench();
  const tags = JSON.parse('{"__proto__": "x", "url": "a:b", "note": "\\n\\"tenant:a\\"", "empty": ""}');
  await bench.write('a_1', 'configure', { userId: 'u\0\ud83d', tags });
  await bench.say('a_1', 'one', { messageId: 'm"\0é\ud83d' });
  await bench.write('ab1', 'configure', { userId: 'u', tags: { tenant: 'ab' } });
  await bench.say('ab1', 'two', { messageId: 'm' });

  for (const [query, found] of [
    [{ tag: ['__proto__:x', 'url:a:b', 'empty:'] }, ['one']],
    [{ tag: 'tenant:a' }, []],
    [{ withoutTag: 'tenant' }, ['one']],
    [{ userId: 'u' }, ['two']],
    [{ userId: 'u\0\ud83d' }, ['one']],
    [{ messageId: 'm' }, ['two']],
    [{ messageId: 'm"\0é\ud83d' }, ['one']],
    [{ sessionId: 'a_1' }, ['one']],
    [{ sessionId: 'a' }, []],
  ])
    expect([query, texts(await bench.ask('turns', query))]).toEqual([query, found]);
  const { sessions } = await bench.ask('sessions', { idPrefix: 'a_' });
  expect(sessions.map((session) => Object.entries(session.tags).sort())).toEqual([
    Object.entries(tags).sort(),
  ]);
  expect((await bench.ask('analytics', { groupBy: 'tag:constructor' })).series).toMatchObject([
    { group: null },
  ]);
});

test('pages hold each row once, newest first, while rows come and go', async () => {
  const bench = await workbench();
  for (let index = 0; index < 12; index++) {
    bench.clock.now = Date.UTC(2026, 0, 1) + Math.floor(index / 5);
    await bench.say(`s${index}`, `message ${index}`);
  }
  const newestFirst = Array.from({ length: 12 }, (_, index) => `s${11 - index}`);
  const first = {
    turns: await bench.ask('turns', { limit: 3 }),
    sessions: await bench.ask('sessions', { limit: 3 }),
  };
  await bench.sessions.erase('s9');
  await bench.say('late', 'hello');

  for (const topic of ['turns', 'sessions'] as const) {
    const rest = await bench.ask(topic, { limit: 9, cursor: first[topic].nextCursor });
    expect([...first[topic][topic], ...rest[topic]].map(({ sessionId }) => sessionId)).toEqual(newestFirst);
    expect(rest.nextCursor).toBeNull();
    await expect(bench.ask(topic, { cursor: 'nonsense' })).rejects.toThrow(/^cursor must/);
  }
});

test('a period finds the sessions that were under way in it', async () => {
  const bench = await workbench();
  for (const [id, day] of [
    ['before', 1],
    ['across', 2],
    ['within', 4],
    ['across', 6],
    ['after', 5],
  ]) {
    bench.clock.now = Date.UTC(2026, 0, day);
    await bench.say(id, 'hello');
  }
  const { sessions } = await bench.ask('sessions', { from: '2026-01-03', to: '2026-01-05' });
  expect(sessions.map(({ sessionId }) => sessionId)).toEqual(['within', 'across']);
});

test('a prefix finds the ids that start with it, whatever follows', async () => {
  const bench = await workbench();
  for (const id of ['a', 'a🙂', 'aé', 'A', 'b', 'ba']) await bench.say(id, 'hello');
  const found = await everything(bench, 'sessions', { idPrefix: 'a', limit: 2 });
  expect(found.map(({ sessionId }) => sessionId)).toEqual(['aé', 'a🙂', 'a']);
});

test('queries that span many slices lose and repeat nothing', async () => {
  const bench = await workbench({ config: { userId: 'u' } });
  for (let round = 0; round < 55; round++) {
    bench.clock.now = Date.UTC(2026, 0, 1) + round;
    await Promise.all(
      Array.from({ length: 100 }, (_, index) => bench.say(`s${index}`, index ? 'hello' : 'rare')),
    );
  }
  expect((await bench.ask('analytics', { userId: 'u' })).turns).toBe(5500);
  expect((await bench.ask('turns', { text: 'rare', limit: 100 })).turns).toHaveLength(55);
  expect((await bench.ask('turns', { text: 'hello rare' })).turns).toEqual([]);
  expect((await bench.ask('turns', { text: 'hell ello' })).turns).toHaveLength(50);
  expect(await everything(bench, 'turns', { sessionId: 's0', limit: 7 })).toHaveLength(55);
  const lines = async (query) => (await csvOf(bench, query)).trimEnd().split('\r\n');
  expect(new Set(await lines({})).size).toBe(5501);
  expect(await lines({ limit: 1001 })).toHaveLength(1002);
});

test('a page of very long messages ends early, and the cursor goes on', async () => {
  const bench = await workbench();
  const text = 'log '.repeat(25_000);
  for (let turn = 0; turn < 50; turn++) await bench.say('s', text);
  expect((await bench.ask('turns', { limit: 50 })).turns.length).toBeLessThan(50);
  expect((await everything(bench, 'turns')).filter((turn) => turn.text === text)).toHaveLength(50);
});

test.each([
  ['=1+1', "'=1+1"],
  ['+47 123', "'+47 123"],
  ['-2', "'-2"],
  ['@SUM(A1)', "'@SUM(A1)"],
  ['  =1', "'  =1"],
  ['\t=1', `"'\t=1"`],
  ['＝1', "'＝1"],
  ['a;=1', '"a;=1"'],
  ['say "hi",\r\n=1', '"say ""hi"",\r\n=1"'],
])('in CSV, %j is written as %j', async (text, cell) => {
  const bench = await workbench();
  await bench.write('-s', 'configure', { userId: text });
  await bench.say('-s', text, { messageId: text });
  await bench.status();
  const csv = await csvOf(bench, {});
  expect(csv).toContain("\r\n'-s,1,");
  expect(csv).toContain(`Z,${cell},{},${cell},${cell},`);
});
