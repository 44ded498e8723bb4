import { expectRefusal, whichone } from './whichone.js';

/** Each exchange is what is typed and, after an arrow, what its answer must hold. */
async function expectChat(exchanges: string[], args: string[] = []) {
  const pairs = exchanges.map((exchange) => exchange.split(' ⇒ '));
  const { code, stdout, stderr } = await whichone(['chat', ...args], {
    input: pairs.map(([line]) => line).join('\n'),
  });
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  const answers = stdout.split('\nyou> ').slice(1);
  expect(answers).toEqual(pairs.map(([line, wanted = line]) => expect.stringContaining(wanted)));
}

const PANELS = 'links panel ⇒ [1] Links Panels  [2] Links Panel D  [3] Links Panel E';
const INTERRUPT = [PANELS, 'open dashboard ⇒ Opening Dashboard…'];

test('interrupt and resume', () =>
  expectChat([
    ...[...INTERRUPT, '/state ⇒ paused: [1] Links Panels'],
    ...['second option ⇒ Opening Links Panel D…', 'second option ⇒ Opening Links Panel D…'],
    ...[...INTERRUPT, 'back to the panels ⇒ [1] Links Panels', 'third ⇒ Opening Links Panel E…'],
    ...[...INTERRUPT, 'continue that list — second option ⇒ Opening Links Panel D…'],
    ...[...INTERRUPT, 'not that ⇒ Okay — what would you like to do instead?'],
    'not that — back to the panels ⇒ [1] Links Panels',
    ...['open recent widget ⇒ Opening Recent…', 'open widget demo ⇒ Opening Widget Demo…'],
    ...['show workspaces ⇒ Opening Workspaces…', 'open widget manager ⇒ Opening Widget Manager…'],
    'back to the options — second option ⇒ Opening Links Panel D…',
  ]));

test('the earlier policies, by flag and by command', () =>
  expectChat(
    [
      ...[
        ...INTERRUPT,
        'second option ⇒ Opening Links Panel D…',
        "second option ⇒ You can say 'back to the options'",
      ],
      ...[
        '/policy {"afterStop":"discard"}',
        PANELS,
        'stop',
        'yes',
        'second option ⇒ Which options are you referring to?',
      ],
      '/state ⇒ "pausedOrdinals":"grace"',
    ],
    ['--policy', '{"pausedOrdinals":"grace"}'],
  ));

test('the scopes of a stop', () =>
  expectChat([
    ...[PANELS, 'stop ⇒ Do you want to cancel and start over', "yes ⇒ Okay — we'll drop that."],
    ...['stop ⇒ All set', 'second option ⇒ That list was closed.', 'back to options ⇒ [1] Links Panels'],
    ...["cancel this ⇒ Okay — we'll drop that.", 'open dashboard', 'stop ⇒ No problem'],
    ...[PANELS, 'second option', 'cancel ⇒ No problem'],
    ...['create a backup ⇒ Backup is running', 'stop ⇒ bot> Okay — stopped.'],
    ...['create a backup', '/finish ⇒ is done', 'stop ⇒ No problem'],
  ]));

test('grounding', () =>
  expectChat([
    'fix it ⇒ Fix what?',
    ...[PANELS, 'panel e ⇒ (active list, via label)'],
    ...[PANELS, 'open panel d ⇒ Opening Links Panel D…', 'panel e ⇒ (soft_active list, via label)'],
    ...['open it ⇒ Opening Links Panel E…', 'Do that again ⇒ ask which_referent'],
    ...['open report ⇒ [8] Inventory Report', 'the seventh ⇒ Opening Hiring Report…'],
    ...[PANELS, 'hmm ⇒ ask hesitation', 'asdfgh ⇒ ask noise', '/reset'],
    ...['open recent ⇒ widget Recent', 'open quick links ⇒ widget Quick Links'],
    ...['first option ⇒ I see multiple option lists open.', '/click quick links ⇒ select Wiki'],
    'first option in Recent ⇒ select Trip Notes',
  ]));

test('widgets and the host, by hand', () =>
  expectChat([
    ...[PANELS, 'open recent ⇒ widget Recent', 'second option ⇒ host> You picked: Tax Return'],
    '/open recent ⇒ widget Recent',
    ...['/focus tasks ⇒ Tasks (focused)', 'last ⇒ select Send Invoice', '/focus', 'last ⇒ ask which_list'],
    ...['/click 1 in recent ⇒ select Trip Notes', '/close tasks ⇒ widget Recent', '/close ⇒ no widgets'],
    ...[
      '/show Tea, Coffee ⇒ [2] Coffee',
      '/click 2 ⇒ select Coffee',
      '/ask How many cups?',
      '2 ⇒ pass answer',
    ],
    ...['/host 1. Milk\\n2. Sugar', 'the second one ⇒ · pass', 'find the budgets ⇒ [1] Travel Budget'],
    ...['//etc/hosts is what I need to edit today ⇒ · ', '/help ⇒ /focus'],
  ]));

test('a turn is explained from its own events', () =>
  expectChat([
    ...[
      PANELS,
      'what time is it in Lisbon? ⇒ The list is now paused',
      'second option ⇒ from the paused list',
    ],
    'stop ⇒ why: Nothing was running, and no list was active. The list is now closed.',
    ...['find me a flight', 'Iberia, aisle ⇒ words: Iberia [label]  aisle [not understood]'],
    'the cheapest, and show me the extras ⇒ rest: show me the extras',
    ...[
      '1 and 3 ⇒ select_many Checked Bag, Priority Boarding',
      'the first flight ⇒ points at an earlier list',
    ],
  ]));

test('a bad command is explained, and the chat goes on', async () => {
  const input =
    '\ufeff/opne\r\n/open sesame\r\n/click 1\r\n/policy {"x":1}\r\n/show a, a\r\n\r\nopen dashboard\r\n/quit\r\nstop';
  const { code, stdout, stderr } = await whichone(['chat'], { input });
  expect(stderr.trimEnd().split('\n')).toEqual(
    ['no command /opne', 'Recent, Quick Links, Tasks', 'no pills', 'x is an unknown key', 'is repeated'].map(
      (cause) => expect.stringContaining(cause),
    ),
  );
  expect(stdout).toMatch(/Opening Dashboard…\n( {5}.*\n)+$/);
  expect(code).toBe(2);
});

test('a bad policy is refused', async () => {
  await expectRefusal(['chat', '--policy', 'grace'], '--policy must be a JSON object');
  await expectRefusal(['chat', '--policy', '{"afterStop":"x"}'], 'afterStop must be one of close, discard');
});
