import { readMessage } from '../index.js';

const VERBS = ['open', 'show', 'go to', 'find', 'create', 'ship'];
const read = (text) => readMessage(text, VERBS);
const listOf = (labels) => labels.split(', ').map((label) => ({ label }));

/** "Green", "about Green", "Red or Green", "leaves Red, Blue", "out_of_range" or "nothing". */
function outcome(text, options) {
  const choice = read(text).choose(options);
  const labels = choice?.indices?.map((index) => options[index].label);
  if (choice?.kind === 'pick') return options[choice.index].label;
  if (choice?.kind === 'question') return `about ${options[choice.index].label}`;
  if (choice?.kind === 'several') return labels.join(' or ');
  return choice?.kind === 'exclusion' ? `leaves ${labels.join(', ')}` : (choice?.kind ?? 'nothing');
}

function among(labels, cases) {
  const options = typeof labels === 'string' ? listOf(labels) : labels;
  const rows = Object.entries(cases).flatMap(([expected, texts]) =>
    texts.split(/\s*[|\n]\s*/).map((text) => [text, expected]),
  );
  it.each(rows)('"%s" gives %s', (text, expected) => expect(outcome(text, options)).toBe(expected));
}

describe('positions', () => {
  among('Thai, Chinese, Italian, Greek, Lebanese', {
    Thai: '1 | １ | one | THE FIRST ONE!!! | top | the former | the one at the top | frist one',
    Chinese: `yeah, let's go with #2 please | number two | can you open the second one? | secnod option | 2 is fine
      option no 2 | the second restaurant | the first one, no wait, the second | second one and book a taxi`,
    Italian: 'the 3rd 1 | the middle one | third from the bottom | the third one on the list',
    Greek: 'second to last | next to last | 2nd last one | the one before last',
    Lebanese: 'last one | the latter | the bottom one looks tasty',
    'Thai or Chinese': 'first or second | 1 and 2 | 1, 2',
    out_of_range: 'option 9 | 0 | the twenty-first one',
    'about Chinese': "what's in the second one? | is the second one spicy? | tell me more about option 2",
    nothing: `wait a second | give me a second | one moment | what is the first day of the week? | I need one
      set a timer for 2 minutes | no, start at 01.01.2022 | first, tell me a joke | the first two | last night
      book the first flight to Rome | on second thought | 2 adults | the second one, no wait | seconds`,
  });
  among('A1, B1, C1, D1', { 'B1 or C1': 'the middle one' });

  it.each(['second option', '2', 'the last one', 'open the thrid one'])(
    '"%s" is a position with no list',
    (text) => expect(read(text).isPosition).toBe(true),
  );
  it('tells a bare number from other positions', () => {
    const texts = ['2', 'two please', 'option 2', 'second', '2 adults'];
    expect(texts.filter((text) => read(text).isBareNumber)).toEqual(['2', 'two please']);
  });
});

describe('numbers in labels', () => {
  among('Grade 5, Grade 6, Grade 7, Grade 8, Grade 9', {
    'Grade 5': '5 | five | grade five',
    'Grade 8': 'the fourth one | option 4',
    'Grade 5 or Grade 6 or Grade 7 or Grade 8 or Grade 9': '4',
  });
  among('Rover A2, Rover A3, Rover 4 Pro, Other', { 'Rover 4 Pro': 'rover 4' });
  among('Economy, Business, First Class', { 'First Class': 'first class please', Economy: 'the first one' });
  among('Sample 1, Sample 2, Workspace 4', {
    'Sample 2': 'i want you to open sample2',
    nothing: 'anel layot',
  });
});

describe('labels', () => {
  among('C, C++, C#', { 'C#': 'C# please', 'C++': "I'll go with c++", C: 'c' });
  among('Event, Post-Event', { 'Post-Event': 'post event | postevent, thanks', Event: 'event' });
  among('Links Panel A, Links Panel B', {
    'Links Panel A': 'panel a | a | open panel a please',
    'Links Panel A or Links Panel B': 'open links panel',
    'about Links Panel B': "did i open links panel b? | what's in panel b?",
  });
  among('Notes, Notes', { 'Notes or Notes': 'notes' });
  among('Cuándo, Dónde, ❌, 東京, ***', { Dónde: 'donde', '❌': '❌ please', 東京: '東京。', '***': '***' });
  among('Vanilla, Sugar Free Vanilla, Sugar', {
    'Sugar Free Vanilla': 'sugar free vanilla please | sugar free',
  });
  among([{ label: 'New York', aliases: ['NYC', 'Big Apple'] }, { label: 'Oslo' }], {
    'New York': 'nyc | the big apple sounds fun',
  });
  among('Quarterly Report, Travel Budget, Order History', {
    'Travel Budget':
      'travel | the budget one | the one about travel | budgets | I need the travel budget for Monday',
    nothing: 'cancel my order | create a report | travel insurance | remind me to update the travel budget',
  });
  among('After, Little, Yesterday, Red', {
    Little: 'Little sounds great, thanks | how about little? | Little is my pick. When does it start?',
    'about After': 'when is After showing?',
    nothing: `cancel my table after all | how much did I spend yesterday? | yesterday, I lost my card | a little
      book a table at Red Lobster | I want red wine | my screen went red`,
  });
});

describe('typos', () => {
  among('Moonlight Sonata, Ireland, Cart, Planet, Planer', {
    'Moonlight Sonata': 'moonlihgt sonata | sonatta',
    Ireland: 'irelnd',
    nothing: 'iceland | card | planey planeo',
  });
});

describe('badges', () => {
  const labels = listOf('Sales, Support');
  among(
    labels.map((option, index) => ({ ...option, badge: 'AB'[index] })),
    { Support: 'b | option B | open b', Sales: 'a please', nothing: 'a ticket | I want a refund' },
  );
  among(labels, { nothing: 'b' });
});

describe('negation and self-correction', () => {
  among('Red, Green, Blue', {
    Blue: `not red, blue | blue, not red | blue not red | not red but blue | red, I mean blue | red, sorry, no, blue
      blue instead of red | no, blue | why not blue | I wouldn't mind blue | red is awful, blue please`,
    'leaves Green, Blue': `not red | I don't want red | anything but red | not the first one | red won't work
      red is too loud | skip the first one | no red`,
    'leaves Blue': 'neither red nor green | not red or green',
    'Red or Green': 'red or green | red and green',
    nothing:
      'red, but not now | red, never mind | red, I mean purple | what is the difference between red and green?',
  });
});

describe('what is to be done', () => {
  it.each([
    ['Open the second one', 'open'],
    ['delete the second one', 'delete'],
    ['ship green', 'ship'],
    ['take me to green', 'go to'],
    ['go with green', undefined],
    ["I'd like to see green", undefined],
  ])('"%s"', (text, verb) => {
    const choice = read(text).choose(listOf('Red, Green'));
    expect([choice.kind, choice.index, choice.verb]).toEqual(['pick', 1, verb]);
  });

  it('calls only an exact spelling whole', () => {
    const options = listOf('Travel Budget, Hiring Plan');
    const texts = ['travel budget please', 'travel', 'travel budgets', 'travle budget'];
    expect(texts.map((text) => read(text).choose(options).isWhole)).toEqual([true, false, false, false]);
  });
});
