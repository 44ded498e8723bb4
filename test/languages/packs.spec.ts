import { KINDS } from '@whichone/language';
import { en, PACKS } from '@whichone/locales';
import { checkPacks } from '@whichone/packs';

const LOCALES = ['de', 'en', 'es', 'fr', 'id', 'it', 'ja', 'nl', 'pt', 'zh'];

const slotsIn = ({ words, phrases }) =>
  new Set(JSON.stringify([words, phrases.position, phrases.fact]).match(/(?<=\{)\w+(?=[:=])/g));
const placeholdersIn = (reply) => (reply.toLowerCase().match(/\{\w+\}/g) ?? []).sort();

test('there are ten packs', () => {
  expect(PACKS.map(({ locale }) => locale)).toEqual(LOCALES);
});

describe.each(PACKS.map((pack) => [pack.locale, pack]))('%s', (locale, pack) => {
  test('each example gets its reading, and each pattern has an example', async () => {
    const [report] = await checkPacks(`libs/locales/${locale}`, []);

    expect([...report.failures, ...report.unexercised].map(({ message }) => message)).toEqual([]);
    expect(report.examples).toBeGreaterThan(150);
    expect(report.pack.phrases).toEqual(pack.phrases);
  });

  test('it has every kind of phrase that English has', () => {
    expect(KINDS.filter((kind) => en.phrases[kind] && !pack.phrases[kind]?.length)).toEqual([]);
  });

  test('it has every way to give a position or a fact', () => {
    // Not every language counts minutes back from the hour.
    const needed = [...slotsIn(en)].filter((slot) => slot !== 'before');
    expect(needed.filter((slot) => !slotsIn(pack).has(slot))).toEqual([]);
  });

  test('it has the verbs of the default capabilities', () => {
    const verbs = ['open', 'show', 'view', 'go to', 'search', 'find', 'create', 'explain'];
    const known = JSON.stringify(pack);
    expect(verbs.filter((verb) => pack !== en && !known.includes(`{verb=${verb}}`))).toEqual([]);
  });

  test('it has every reply, with the same blanks', () => {
    const blanks = (replies) => Object.entries(replies).map(([key, reply]) => [key, placeholdersIn(reply)]);
    expect(Object.fromEntries(blanks(pack.replies))).toEqual(Object.fromEntries(blanks(en.replies)));
  });
});
