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

describe('numbers that are no positions', () => {
  among('Gold Plan, Silver Plan, Bronze Plan', {
    'Silver Plan':
      'plan 2 | the second plan | show 2 | I pick 2 | no 2 | 2 nd | 2️⃣ | 1, no, make that 2 | 2. Silver Plan | your second suggestion | second please, and a receipt',
    'Gold Plan or Silver Plan': '1. Silver Plan',
    'Gold Plan or Silver Plan or Bronze Plan': 'the plan one',
    nothing: `that one | this 1 | one of those | pick one  | book 2 | just one | page 2 | size 2 | second class | the last time
      make it 2 | I have two | the one from 1999 | play the last song | what is the number one song?`,
  });
  among('Quarterly Report', { nothing: 'no, the 1st | sorry, I meant the 1st' });
});

describe('positions that answer a question', () => {
  among('Harbour Lights, Nightjar', {
    Nightjar: `yes to the second one | the second one would | gotta be the second | go for the 2nd | click on the 2nd
      I'll take, um, the second | that works, the second | the second one is no problem | the kids will love Nightjar`,
    'leaves Harbour Lights': "no to the second | the second one doesn't",
    nothing: `I fly home on the 2nd | book for the 2nd | by the 1st | rent is due on Friday, the 1st
      set the volume, 2 | he wants a second`,
  });
  among('Quarterly Report', {
    'Quarterly Report': 'the first | open 1',
    nothing: 'I want the 1st instead | how about the 1st? | the 1st, not the 2nd',
  });
});

describe('a label in a longer phrase', () => {
  among('Ramen, Green Curry, Udon', {
    Udon: 'add udon to my order | udon, most likely | switch from ramen to udon | the dish is udon',
    nothing: 'add green curry to my shopping list | put udon on the wish list | add ramen to my favourites',
  });
  among('Where We Went Last Summer, Dune Part Two, When Ana Met Bo', {
    'Where We Went Last Summer': "I'd like where we went last",
    'Dune Part Two': 'dune part 2 | part 2 please',
    'about When Ana Met Bo': 'when is Ana showing?',
  });
  among('Fig and Nut Loaf by Ana, Fig Nut Loaf by Bo', { 'Fig and Nut Loaf by Ana': 'fig and nut loaf' });
});

describe('a long list', () => {
  const shelves = Array.from({ length: 40 }, (_, n) => ({ label: `Spare  Parts, Shelf ${n + 10}` }));
  among([...shelves, { label: "Ana's Café (AB-)" }, { label: 'Painted Parts' }], {
    'Spare  Parts, Shelf 31': 'spare parts shelf 31 | shelf 31',
    "Ana's Café (AB-)": 'anas cafe ab | cafe',
    'Painted Parts': 'paint',
  });
});

describe('praise and doubt', () => {
  among('Harbour Lights, Nightjar', {
    Nightjar: `Nightjar is more my style | the second one on Friday would suit us best | I've always wanted to see Nightjar
      as it is raining I'd rather have the second one | Nightjar suonds perfect | I need two tickets for Nightjar`,
    'about Nightjar':
      'the second one, is it long? | describe the second one | when does Nightjar start? | Nightjar has subtitles | Nightjar would be good if it were shorter | Nightjar was good but I saw it already',
    'leaves Harbour Lights': 'the second one clashes with lunch, drop the second one | Nightjar looks boring',
    nothing: `tell Ana I want the second one  | I used to like Nightjar
      something like Nightjar `,
  });
});

describe('a label named in passing', () => {
  it.each([
    ['email Ana the hiring plan', 1],
    ['compare the hiring plan with the travel budget', undefined],
    ['I travel a lot', undefined],
    ['call my family', undefined],
  ])('"%s"', (text, index) => {
    const options = listOf('Travel Budget, Hiring Plan, Family');
    expect([read(text).choose(options), read(text).mentions(options)]).toEqual([undefined, index]);
  });
});

describe('a message that is a label', () => {
  it.each([
    ['CANCEL!', 'Send, Cancel', [1]],
    ['start over please', 'Start over, Help', [0]],
    ['nope', 'Yes, No', [1]],
    ['yeah', 'Yes: delete it, No: keep it', [0]],
    ['no', 'No Entry, One Way', []],
    ['cancel that', 'Send, Cancel', []],
  ])('"%s" among %s', (text, labels, indices) =>
    expect(read(text).equalsLabels(listOf(labels))).toEqual(indices),
  );
});

describe('numbers in labels', () => {
  among('Grade 5, Grade 6, Grade 7, Grade 8, Grade 9', {
    'Grade 5': '5 | five | grade five',
    'Grade 8': 'the fourth one | option 4',
    'Grade 5 or Grade 6 or Grade 7 or Grade 8 or Grade 9': '4',
  });
  among('9:00 AM, 10:30 AM, 2:00 PM', {
    '2:00 PM': '2pm | at 2 pm',
    '10:30 AM': '10.30',
    '9:00 AM': '9 | 9am',
  });
  among('web-01, web-02, $10', { 'web-02': 'web 2', $10: 'ten dollars' });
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
  among('Archive, Reset password, Up', {
    Archive: 'archive it',
    'Reset password': 'I need to reset my password',
    nothing: 'give up | archive my old mail | do not archive it later',
  });
  among('Plum Tart by Ana, Easy Plum Tart by thebakersblog, How to Roll Pastry by Bo', {
    'Plum Tart by Ana': 'plum tart',
    'Easy Plum Tart by thebakersblog': 'easy tart',
    'How to Roll Pastry by Bo': 'how to roll pastry',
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
