import { createInterface } from 'node:readline';
import { checkWrite, InvalidRequest } from '@whichone/contract';
import { BUILT_IN_SETTINGS, InvalidCommand, type Policy, type Write } from '@whichone/conversation';
import { DEMO_CONFIG, SLOW_ACTION } from '@whichone/demo';
import { openMemoryStore } from '@whichone/stores';
import { modelFromEnvironment } from '@whichone/models';
import { SessionLog, Sessions, type Turn } from '@whichone/engine';
import { ALL_LANGUAGES } from '@whichone/locales';
import { DemoSession } from '../demo/demo-session.js';
import { EXIT, UsageError } from '../exit.js';
import { printable, printLines } from '../terminal.js';
import { explanationOf } from '../transcript/explanation.js';
import { describeOutcome, numbered } from '../transcript/outcome.js';
import { runSlashCommand } from './slash-commands.js';

const PROMPT = 'you> ';

const WELCOME = [
  'This is a demo workspace. Try "links panel", "open dashboard", "second option", "back to the options", "stop".',
  '"find me a flight" shows a list with facts, for "the cheapest" or "the evening one".',
  `"${SLOW_ACTION.say}" starts a slow action. /help lists what else there is, and /quit leaves.`,
];

export async function runChat(policy: Partial<Policy>): Promise<void> {
  const model = await modelFromEnvironment(process.env);
  const stopWarming = model?.keepWarm();
  const store = await openMemoryStore();
  const sessions = new Sessions(new SessionLog(store), {
    settings: BUILT_IN_SETTINGS,
    model,
    languages: ALL_LANGUAGES,
  });
  const isTyped = process.stdin.isTTY;
  const timers: NodeJS.Timeout[] = [];
  const session = new DemoSession(sessions, 'chat', {
    written: (write, turn) => printLines(...linesOf(write, turn)),
    later: (ms, finish) => timers.push(setTimeout(() => void interrupt(finish), ms)),
  });
  await session.write({ type: 'configure', body: { ...DEMO_CONFIG, policy } });
  await printLines(...WELCOME, '');

  const input = createInterface({
    input: process.stdin,
    output: isTyped ? process.stdout : undefined,
    prompt: PROMPT,
  });

  async function interrupt(print: () => Promise<void>): Promise<void> {
    if (isTyped) process.stdout.write('\r\u001b[K');
    await print();
    input.prompt(true);
  }

  let isOpen = true;
  input.on('close', () => (isOpen = false)).prompt();
  for await (const raw of input) {
    const line = raw.trim();
    if (line === '/quit') break;
    if (line !== '') {
      if (!isTyped) await printLines(PROMPT + line);
      await hear(session, line).catch((error: unknown) => complain(error, isTyped));
    }
    // Piped input may have ended while its lines are still being answered.
    if (isOpen as boolean) input.prompt();
  }

  input.close();
  process.stdin.destroy();
  timers.forEach(clearTimeout);
  stopWarming?.();
  await sessions.close();
  await store.close();
}

async function hear(session: DemoSession, line: string): Promise<void> {
  const isCommand = line.startsWith('/') && !line.startsWith('//');
  if (isCommand) await runSlashCommand(session, line);
  else await session.write(checkWrite('say', { text: line.replace(/^\//, '') }));
}

/** The chat goes on, but a script that piped in a bad line gets to know. */
function complain(error: unknown, isTyped: boolean): void {
  if (!(error instanceof UsageError || error instanceof InvalidRequest || error instanceof InvalidCommand))
    throw error;
  process.stderr.write(`whichone: ${printable(error.message)}\n`);
  if (!isTyped) process.exitCode = EXIT.badInput;
}

function linesOf({ type, body }: Write, { outcome, rule, reply, pills, events }: Turn): string[] {
  const said = reply === null ? [] : [`bot> ${reply}`];
  const offered = pills ? [`     ${numbered(pills.options)}`] : [];
  switch (type) {
    case 'say':
    case 'click':
      return [
        ...said,
        ...offered,
        `     · ${describeOutcome(outcome)}  [${rule}]`,
        ...explanationOf(events).map(([name, text]) => `       ${name}: ${text}`),
      ];
    case 'showOptions':
      return [`host> ${body.prompt ?? ''}`, ...offered];
    case 'recordReply':
      return [
        ...body.text.split(/\n+/).map((line, index) => `${index === 0 ? 'host>' : '     '} ${line}`),
        ...offered,
      ];
    case 'reportAction':
      return [`     · ${body.target?.label ?? 'the action'} is ${body.status}`, ...said];
    case 'setScreen':
      if (body.widgets.length === 0) return ['     · no widgets are open'];
      return body.widgets.map(({ id, label, options }) => {
        return `     · widget ${label}${id === body.activeWidgetId ? ' (focused)' : ''}: ${numbered(options)}`;
      });
    default:
      return [];
  }
}
