import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createWhichone } from '@whichone/core';
import { checkPacks, loadPacks } from './index.js';

const SAMPLE = readFileSync('examples/locales/sv/pack.yaml', 'utf8');

let root;
beforeEach(() => (root = mkdtempSync(join(tmpdir(), 'whichone-packs-'))));
afterEach(() => rmSync(root, { recursive: true }));

function folderWith(files) {
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), contents);
  }
  return root;
}

async function answerTo(text, locale, folder) {
  const session = createWhichone({ locales: await loadPacks(folder), config: { locale } }).session('s');
  await session.showOptions({ options: ['Te', 'Kaffe'].map((label) => ({ id: label, label })) });
  const { outcome, reply } = await session.say(text);
  return outcome.option?.id ?? reply;
}

test('the manual shows the sample pack, which reads and replies', async () => {
  expect(readFileSync('docs/languages.md', 'utf8')).toContain(SAMPLE);
  expect(await checkPacks('examples/locales')).toMatchObject([{ failures: [], unexercised: [] }]);
  expect(await answerTo('jag tar den andra', 'sv-SE', 'examples/locales')).toBe('Kaffe');
  expect(await answerTo('ja', 'sv', 'examples/locales')).toBe('Vilken menar du: Te eller Kaffe?');
});

test('a pack extends ours, and a regional one only for its region', async () => {
  const folder = folderWith({
    'en/ours.yaml': 'phrases: { choosing: [hook me up with] }',
    'en_au/ours.yaml': 'phrases: { courtesy: [ta] }',
  });
  expect(await answerTo('hook me up with the second one, ta', 'en-AU', folder)).toBe('Kaffe');
  expect(await answerTo('hook me up with the second one, ta', 'en-GB', folder)).toBe('Did you mean Kaffe?');
});

test('a copy of one of our packs loads on top of it', async () => {
  expect(await checkPacks('libs/locales/fr')).toMatchObject([{ failures: [] }]);
});

test('a pack works as Windows saves it, among what tools leave behind', async () => {
  const folder = folderWith({
    'sv/Pack.YML': Buffer.from(`\ufeff${SAMPLE.normalize('NFD').replaceAll('\n', '\r\n')}`, 'utf16le'),
    'sv/._Pack.YML': '\0',
    'sv/notes.txt': '[',
    '__MACOSX/sv/pack.yaml': '\0',
  });
  expect(await answerTo('den första', 'sv', folder)).toBe('Te');
});

test.each([
  ['wrong YAML', 'phrases:\n  stop: [a\n  no: b', /line 3: this is not valid YAML/],
  ['an unknown section', '\nphrase: {}', /line 2: phrase is an unknown key/],
  ['an unknown kind', 'phrases:\n  halt: [a]', /line 2: phrases.halt is an unknown key/],
  [
    'an unknown slot',
    'phrases:\n  position:\n    - a\n    - b {spot=1}',
    /line 4: "position" has no slot "spot"/,
  ],
  ['an unknown name', 'phrases:\n  stop:\n    - a <b>', /line 3: there is no <b>/],
  ['a pattern for nothing', "phrases:\n  stop:\n    - '[a] [b]'", /line 3: it could match nothing at all/],
  ['a wildcard that acts', 'phrases:\n  yes:\n    - ja <word>', /line 3: <word> would let "yes" account/],
  ['an open bracket', 'words:\n  a: b\n  c: (d | e', /line 3: a "\)" is missing/],
  ['a loop', 'words:\n  a: x <a>', /line 2: <a> is defined by way of itself/],
  ['a spelling that is no letter', "spellings:\n  '(': a", /line 2: .* must have letters as its key/],
  [
    'an unknown blank',
    'replies:\n  opening: Öppnar {namn}',
    /line 2: replies.opening may fill in only \{label\}/,
  ],
  [
    'a failing example',
    'examples:\n  - readings:\n      stop:\n        - nej',
    /line 4: "nej" should read as "stop", but reads as "fragment"/,
  ],
  [
    'patterns that grow without bound',
    `words:\n  a0: x\n${Array.from({ length: 30 }, (_, n) => `  a${n + 1}: <a${n}> <a${n}>\n`).join('')}`,
    /line \d+: written out, it has over/,
  ],
])('%s is refused with its file and line', async (_, contents, reason) => {
  const failure = loadPacks(folderWith({ 'sv/a.yaml': 'phrases: { stop: [stopp] }', 'sv/b.yaml': contents }));
  await expect(failure).rejects.toThrow(join(root, 'sv', 'b.yaml'));
  await expect(failure).rejects.toThrow(reason);
});

test('a fault in an extension is found on its own line', async () => {
  const folder = folderWith({ 'en/more.yaml': 'phrases:\n  stop:\n    - avast\n    - (belay' });
  await expect(loadPacks(folder)).rejects.toThrow('more.yaml, line 4');
});

test.each([
  [{ 'notes.txt': '' }, 'it holds no pack'],
  [{ 'swedish/pack.yaml': SAMPLE }, 'named for its locale'],
  [{ 'sv/pack.yaml': SAMPLE + '#'.repeat(600_000) }, 'at most 512 kB'],
])('a folder that cannot be used is refused: %#', async (files, reason) => {
  await expect(loadPacks(folderWith(files))).rejects.toThrow(reason);
});

test('a pattern with no example is named, but does not stop a server', async () => {
  const folder = folderWith({ 'sv/pack.yaml': 'phrases:\n  stop:\n    - stopp' });
  const [{ unexercised }] = await checkPacks(folder);
  expect(unexercised.map(({ message }) => message)).toEqual([expect.stringContaining('line 3: no example')]);
  await expect(loadPacks(folder)).resolves.toContainEqual(expect.objectContaining({ locale: 'sv' }));
});
