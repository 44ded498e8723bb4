// A small recipe app that lets Whichone decide what each message refers to.
// With the service running: npm run example
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { WhichoneClient, type Option, type Turn } from 'whichone/client';

const RECIPES: Option[] = [
  { id: 'r1', label: 'Tomato Soup' },
  { id: 'r2', label: 'Lentil Soup' },
  { id: 'r3', label: 'Apple Crumble' },
];

const url = process.env.WHICHONE_URL ?? 'http://127.0.0.1:8080';
const session = new WhichoneClient({ url }).session(`example-${randomUUID()}`);
const jobs = new Map<string, { abort: AbortController; ended: Promise<void> }>();

async function onMessage(text: string): Promise<void> {
  console.log(`user: ${text}`);
  const turn = await session.say(text);
  render(turn);

  const { outcome } = turn;
  if (outcome.kind === 'select') await startOrder(outcome.actionId, outcome.option);
  if (outcome.kind === 'stop' && outcome.actionId) await stopOrder(outcome.actionId);
  if (outcome.kind === 'pass') await route(text);
  else if ('rest' in outcome && outcome.rest) await route(outcome.rest);
}

/** What the host would do with a message if there were no Whichone. */
const route = (text: string): Promise<void> =>
  text.startsWith('find ') ? search(text.slice(5)) : askAgent(text);

/** Whatever the outcome, the chat shows the reply and the pills that come with it. */
function render({ reply, pills }: Turn): void {
  if (reply) console.log(`app:  ${reply}`);
  if (pills) console.log(`app:  ${pills.options.map(({ label }) => `[${label}]`).join(' ')}`);
}

/** The host's own search. Whichone only needs to know what it showed. */
async function search(query: string): Promise<void> {
  const options = RECIPES.filter(({ label }) => label.toLowerCase().includes(query));
  if (options.length > 0) render(await session.showOptions({ options }));
  else await speak('I found nothing.');
}

/** Where a real host would call its own model. */
async function askAgent(text: string): Promise<void> {
  await speak(`My agent would answer "${text}" here.`);
}

/** Recording a reply tells Whichone that "the second one" cannot be an answer to it. */
async function speak(text: string): Promise<void> {
  console.log(`app:  ${text}`);
  await session.recordReply({ text });
}

/** A slow action. Reporting it as running is what lets "stop" reach it. */
async function startOrder(actionId: string, { id, label }: Option): Promise<void> {
  console.log(`app:  Ordering what you need for ${label}…`);
  await session.reportAction({ actionId, status: 'running', target: { id, label } });
  const abort = new AbortController();
  const ended = sleep(60_000, 'done' as const, { signal: abort.signal })
    .catch(() => 'cancelled' as const)
    .then(async (status) => render(await session.reportAction({ actionId, status })));
  jobs.set(actionId, { abort, ended });
}

async function stopOrder(actionId: string): Promise<void> {
  const job = jobs.get(actionId);
  job?.abort.abort();
  await job?.ended;
}

for (const text of ['find soup', 'is it going to rain today?', 'ok, the second one', 'stop'])
  await onMessage(text);
