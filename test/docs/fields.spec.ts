// Plays the examples of docs/integrating.md as they are printed.
import { createWhichone } from '@whichone/core';
import { PACKS } from '@whichone/locales';
import { parse } from 'yaml';
import { codeBlocks, pageOf } from './markdown.js';

const PAGE = pageOf('docs/integrating.md');
const flights = JSON.parse(codeBlocks(PAGE).find(({ language }) => language === 'json').code);
const hotels = ['Ritz', 'Savoy'].map((label) => ({ id: label, label }));

const newSession = () =>
  createWhichone({
    config: { policy: { whenUnsure: 'pass' } },
    locales: PACKS,
    now: () => Date.parse('2026-03-09T12:00:00Z'),
  }).session('s');

async function outcomeOf(text: string, { option = {}, list = {}, session: config = {} }) {
  const session = newSession();
  await session.configure(config);
  await session.showOptions({ options: hotels });
  await session.showOptions({ options: flights.with(1, { ...flights[1], ...option }), ...list });
  const { outcome } = await session.say(text);
  const names = [outcome.option ?? outcome.options ?? []].flat().map(({ label }) => label.split(',')[0]);
  return `\`${outcome.kind}\` ${names.join(', ')}`.trim();
}

describe.each([
  ['option', 'On an option'],
  ['list', 'On a list'],
  ['session', 'On the session'],
])('a field of the %s', (place, lead) => {
  const table = PAGE.slice(PAGE.indexOf(lead)).split('\n\n')[1];
  const rows = table.split('\n').slice(2);

  test.each(rows.map((row) => row.slice(2, -2).split(' | ')))('%s', async (field, _, said, outcome) => {
    const text = said.slice(1, -1);

    expect(await outcomeOf(text, { [place]: parse(field.slice(1, -1)) })).toBe(outcome);
    expect(await outcomeOf(text, {})).not.toBe(outcome);
  });
});

test('a list that an agent wrote', async () => {
  const { code } = codeBlocks(PAGE).find(({ code }) => code.includes('recordReply'));
  const log = jest.fn();
  const run = new Function('session', 'options', 'console', `return (async () => { ${code} })()`);
  await run(newSession(), flights, { log });

  expect(log.mock.calls).toEqual([[/\/\/ (.*)/.exec(code)[1]]]);
});
