import { enumerates, readMessage } from './index.js';

const VERBS = ['open', 'show', 'go to', 'search', 'create'];
const read = (text) => readMessage(text, VERBS);
const each = (sentences) => it.each(sentences.trim().split(/\s*[|\n]\s*/));
const listOf = (labels) => labels.split(', ').map((label) => ({ label }));

describe('return cues', () => {
  const panels = listOf('Links Panels, Links Panel D, Links Panel E');
  const returns = (text) => read(text).returnsTo(panels, 'Which shortcuts do you want?');

  each(`back to the options | go back | back pls | continue that list | the other one from before | back to links panels
    not that — back to the panels | back to the shortcuts | can I see the choices again? | what were the options?
    take me back to the previous list | show me those again | where were we`)('"%s" shows the list', (text) =>
    expect(returns(text)).toEqual({}),
  );
  each(`back to the options — second option | continue that list, panel d | go back and pick the second one
    back to options second | back to the second one`)('"%s" also chooses', (text) =>
    expect(returns(text).rest.choose(panels)).toMatchObject({ kind: 'pick', index: 1 }),
  );
  each(`go back to dashboard | back up my files | return my order | go back two pages | my back hurts
    back to the list of my invoices`)('"%s" is none', (text) => expect(returns(text)).toBeUndefined());
});

describe('naming a list', () => {
  const widgets = listOf('Recent, Quick Links');
  const items = listOf('Wiki, Roadmap');

  it.each([
    ['second option in Recent', [0]],
    ['open the second one from the quick links widget please', [1]],
    ['in recent, the second one', [0]],
    ['Quick Links: roadmap', [1]],
    ['the second link', [1]],
    ['recent #2', [0]],
    ['the second one from chat', 'chat'],
  ])('"%s"', (text, list) => {
    const named = read(text).namesList(widgets);
    expect(named.list).toEqual(list);
    expect(named.rest.choose(items)).toMatchObject({ kind: 'pick', index: 1 });
  });
  it('leaves no rest when the name is all', () => {
    expect(read('the one in Recent').namesList(widgets)).toEqual({ list: [0] });
  });
  each('the second one | what changed in recent years? | open recent')('"%s" names none', (text) =>
    expect(read(text).namesList(widgets)).toBeUndefined(),
  );
});

describe('catalog requests', () => {
  const catalog = listOf(
    'Links Panels, Links Panel D, Recent, Dashboard, Search History, Widget Demo, Sample 2',
  );

  it.each([
    ['open recent', { verb: 'open', whole: [2], partial: [] }],
    ['could you open the recent widget please', { verb: 'open', whole: [2], partial: [] }],
    ['go back to dashboard', { verb: 'go to', whole: [3], partial: [] }],
    ['back to the dashboard', { verb: 'go to', whole: [3], partial: [] }],
    ['links panel', { whole: [], partial: [0, 1] }],
    ['links panels', { whole: [0], partial: [1] }],
    ['search history', { whole: [4], partial: [] }],
    ['open widget demo', { verb: 'open', whole: [5], partial: [] }],
    ['open dashbaord', { verb: 'open', whole: [], partial: [3] }],
    ['open recent, no wait, dashboard', { verb: 'open', whole: [3], partial: [] }],
    ['open dashboard not recent', { verb: 'open', whole: [3], partial: [] }],
    ['open dashboard, not now', undefined],
    ['demo in', undefined],
    ['delete dashboard', undefined],
    ["don't open recent", undefined],
    ['what is recent?', undefined],
    ['show recent invoices', undefined],
    ['2', undefined],
  ])('"%s"', (text, request) => expect(read(text).requests(catalog)).toEqual(request));
});

describe('enumerates', () => {
  it.each([
    '1. Fresh\n2. Bold',
    'Try:\r\n- tea\r\n- coffee',
    '**1.** A\n\n**2.** B',
    '• a\n• b',
    'a) x\nb) y',
    'Option 1: x\nOption 2: y',
  ])('sees %j', (text) => expect(enumerates(text)).toBe(true));
  it.each([
    'It is snowing.',
    '1. Only one',
    '3.5 degrees\n4.5 tomorrow',
    '---\n---',
    '-5 today\n-7 tonight',
    '**Bold**\n**Text**',
  ])('does not see %j', (text) => expect(enumerates(text)).toBe(false));
});
