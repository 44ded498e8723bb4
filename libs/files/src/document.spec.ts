import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readDocument, SourceDocument } from './document.js';

const folder = mkdtempSync(join(tmpdir(), 'whichone-'));
afterAll(() => rmSync(folder, { recursive: true }));

function read(contents) {
  writeFileSync(join(folder, 'f'), contents);
  return readDocument(join(folder, 'f'));
}

const TEXT = 'a: Größe\nb:\n  - 1\n  - c: 2\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['plain', TEXT],
  ['a BOM and CRLF', `\ufeff${TEXT.replaceAll('\n', '\r\n')}`],
  ['CR', TEXT.replaceAll('\n', '\r')],
  ['UTF-16LE', utf16(`\ufeff${TEXT}`)],
  ['UTF-16BE', utf16(`\ufeff${TEXT}`).swap16()],
  ['UTF-16 with no BOM', utf16(TEXT)],
])('a file reads the same, lines included: %s', async (_, contents) => {
  const document = await read(contents);
  expect(document.toJson()).toEqual({ a: 'Größe', b: [1, { c: 2 }] });
  expect([['a'], ['b', 0], ['b', 1, 'c'], ['b', 1, 'missing']].map((path) => document.lineOf(path))).toEqual([
    1, 3, 4, 4,
  ]);
});

test('a number is text as written where text belongs, also through an alias', () => {
  const document = new SourceDocument('f', 'n: &n 007\ntext: [*n, 1.10, True, 0x1F]\n__proto__: 1');
  expect(JSON.stringify(document.toJson(([key]) => key === 'text'))).toBe(
    '{"n":7,"text":["007","1.10","True","0x1F"],"__proto__":1}',
  );
});

const laughs = [
  'a0: &a0 [x, x]',
  ...Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`),
];

test.each([
  ['# nothing\n', 'line 1: the file is empty'],
  ['a: 1\na: 2', 'line 2: this is not valid YAML or JSON: Map keys must be unique'],
  ['```yaml\na: 1\n```', 'line 1: take out the Markdown fence'],
  ['// mine\n{\n  "a": 1\n}', 'line 1: a comment starts with #'],
  ['a:\u00a01\nb: 2', 'line 1: this line has a no-break space'],
  ['a: 1\n---\nb: 2', 'line 2: only one YAML document'],
  ['{"a":1}\n{"a":2}', 'line 2: this is JSON Lines'],
  ['a: 1\nb: *c', 'line 2: there is no anchor for *c'],
  ['a: &a [*a]', 'line 1: this is nested too deeply'],
  ['a: 1\nb: {{x}}', 'line 2: a key must be text'],
  [laughs.join('\n'), 'the aliases here expand to too much'],
  [Buffer.from('a: 1\nb: café\n', 'latin1'), 'line 2: this is not UTF-8'],
])('a bad file is refused %#', (contents, message) =>
  expect(read(contents).then((document) => document.toJson())).rejects.toThrow(message),
);

test('so is a missing file, and a folder', async () => {
  await expect(readDocument(join(folder, 'missing'))).rejects.toThrow('there is no such file');
  await expect(readDocument(folder)).rejects.toThrow('it is a folder');
});
