import { readMessage } from './index.js';

const VERBS = ['open', 'show', 'view', 'go to', 'search', 'search for', 'find', 'create', 'explain', 'Ship'];
const read = (text) => readMessage(text, VERBS);
const each = (sentences) => it.each(sentences.trim().split(/\s*[|\n]\s*/));
const COLOURS = ['Red', 'Green', 'Blue'].map((label) => ({ label }));

describe('stop', () => {
  each(`stop | Cancel. | never mind | nvm | STOPPP!! | ok stop now | would you kindly stop? | hush | quit it
    no no, stop | enough already | forget about it | I'm done | exit | wait, stop | stop generating
    this isn't helping, cancel | would you mind stopping? | stop, I have changed my mind | it's time to stop`)(
    '"%s" is ambiguous',
    (text) => expect(read(text).stop).toBe('ambiguous'),
  );
  each(`cancel this | stop choosing | start over | let's start again | scrap that, thanks | abort the whole thing
    stop what you're doing | close the list | I'd like to cancel this request | get me out of here
    this has to end | I want that cancelled | stop executing the command | cancel all tasks`)(
    '"%s" says what it ends',
    (text) => expect(read(text).stop).toBe('explicit'),
  );
  each(`cancel my gym membership | open stopwatch | don't cancel this | don't stop | next bus stop | exit survey
    how do I cancel? | stop the dishwasher | that's all | end date | is that enough? | did you stop?
    the music needs to stop | my plan is too dear, cancel it | this train has to stop at Leeds | I want my card cancelled`)(
    '"%s" is no stop',
    (text) => expect(read(text).stop).toBeUndefined(),
  );
});

describe('yes', () => {
  each(`yes | Yep! | y | 👍 | looks great | sure, go for it | that's the one | works for me, cheers | please do
    you got it | ok, book it | exactly what I meant | why not | yesss | sounds like a plan
    excelent | yes, wipe it | yes, you have spelt it properly | that's correct. Where do I pay?
    the data is accurate | great, proceed with the order | just as I expected | no complaints | yes, that suits my week
    perfect, thanks for your patience | that's right, isn't it | everything is in order | good call | happy with that`)(
    '"%s" is one',
    (text) => expect(read(text).isYes).toBe(true),
  );
  each(`yes, but later | yes, the second one | yes, blue | not good | is that right? | I'm good, thanks | maybe | thanks
    ok what's the weather | great, now book me a flight | good morning | yes if it is free | the best one | right now
    yes? | it is nice outside | sounds good but not today | yes, change it | let me make sure | that's it for now
    good to know | yes, I'll think about it | perfect, I'll let you know | is the data correct | yes, Tuesday works
    ok, let me think | all good for now | there you go again`)('"%s" is none', (text) =>
    expect(read(text).isYes).toBe(false),
  );
  it('sees a yes that something follows', () => {
    expect(read('yes, delete all').opensWithYes).toBe(true);
    expect(read('delete all, yes').opensWithYes).toBe(false);
  });
});

describe('repair', () => {
  each(`no | nope | No thanks. | nooo | um, no | not really`)('"%s" is a bare no', (text) =>
    expect(read(text).repair).toBe('no'),
  );
  each(`the other one | no, the other one | sorry, I meant the other option | not that one, the other`)(
    '"%s" asks for the other',
    (text) => expect(read(text).repair).toBe('other'),
  );
  each(
    `not that | wrong one | no, not this one | that's not what I meant | oops, I picked the wrong one | that's wrong`,
  )('"%s" says it was wrong', (text) => expect(read(text).repair).toBe('wrong'));
  each(`what's wrong with my note? | no, blue | not red | the other day I flew | no, what else is there?`)(
    '"%s" is none',
    (text) => expect(read(text).repair).toBeUndefined(),
  );
});

describe('staying with the list', () => {
  each(
    `keep choosing | no, carry on | don't cancel | continue | I'm still deciding | let's keep going please`,
  )('"%s" keeps choosing', (text) => expect(read(text).keepsChoosing).toBe(true));
  each(`hmm | ummmm | not sure | wait a second | one moment | hold on | let me think | idk | give me a minute
    I can't decide | hmm, tough call | not sure which one`)('"%s" hesitates', (text) =>
    expect(read(text).isHesitation).toBe(true),
  );
  each(`second | wait for the parcel | I don't know my password | thanks`)('"%s" does not hesitate', (text) =>
    expect(read(text).isHesitation).toBe(false),
  );
  each(`asdfgh | ??? | ... | qwerty | sdkjfh | jjjjj | 🦄`)('"%s" is noise', (text) =>
    expect(read(text).isNoise(COLOURS)).toBe(true),
  );
  each(`strengths | rhythm | 大阪 | 7 | 👍 | salads`)('"%s" is no noise', (text) =>
    expect(read(text).isNoise(COLOURS)).toBe(false),
  );
});

describe('rejection', () => {
  each(`none of these | neither | no, what else is there? | got anything different? | show more | I don't like any of them
    those are all wrong | not red, what else do you have? | it's not in the list | not red, green or blue`)(
    '"%s" turns the list down',
    (text) => expect(read(text).rejects(COLOURS)).toBe(true),
  );
  each(
    `blue, nothing else | not red | what else is due today? | tell me more about red | none of my lights work`,
  )('"%s" does not', (text) => expect(read(text).rejects(COLOURS)).toBe(false));
});

describe('topic', () => {
  each(`what's the weather in Oslo? | write me three taglines | open recent | I need a note for my trip | my card was stolen
    set a timer for 2 minutes | what's in the one about taxes? | cancel my table after all | which files mention Lisbon?
    reminder at 6pm | two pears have how much sugar | the hall needs to be booked`)(
    '"%s" is a new one',
    (text) => {
      expect(read(text).changesTopic(COLOURS)).toBe(true);
      expect(read(text).isDescription).toBe(false);
    },
  );
  each(`the one about taxes | the warm one | I'll take the cheapest option | open the one with the charts
    delete the one about taxes | not the one from March`)('"%s" is a description', (text) => {
    expect(read(text).isDescription).toBe(true);
    expect(read(text).changesTopic(COLOURS)).toBe(false);
  });
  each(`it looks like the sea | painted on fire engines | something warmer | b | can I have blue?`)(
    '"%s" stays with the list',
    (text) => expect(read(text).changesTopic(COLOURS)).toBe(false),
  );
});

describe('reference', () => {
  it.each([
    ['open it', { kind: 'it', verb: 'open' }],
    ['could you fix that please', { kind: 'it', verb: 'fix' }],
    ['open it again', { kind: 'it', verb: 'open' }],
    ['go to it', { kind: 'it', verb: 'go to' }],
    ['ship it', { kind: 'it', verb: 'ship' }],
    ['defrag it', { kind: 'it', verb: 'defrag' }],
    ['that one', { kind: 'it' }],
    ["I'll take it", { kind: 'it' }],
    ['Do that again', { kind: 'again', isDescribed: false }],
    ['once more', { kind: 'again', isDescribed: false }],
    ['repeat that', { kind: 'again', isDescribed: false }],
    ['open the one with the charts again', { kind: 'again', verb: 'open', isDescribed: true }],
    ['send it to Ana', undefined],
    ['is it raining again?', undefined],
    ['got it', undefined],
    ['thanks again', undefined],
    ['no, change it', undefined],
    ['skip it', undefined],
    ['run that again', { kind: 'again', isDescribed: false }],
  ])('"%s"', (text, reference) => expect(read(text).reference).toEqual(reference));
});

describe('verb', () => {
  it.each([
    ['please open the pod bay doors', 'open', true],
    ['back to dashboard', 'go to', true],
    ['can you search for hats', 'search for', true],
    ['delete the one about taxes', 'delete', false],
    ['go with the warm one', undefined, false],
    ['when do you open?', undefined, false],
  ])('"%s"', (text, verb, isCommand) => expect(read(text)).toMatchObject({ verb, isCommand }));
});
