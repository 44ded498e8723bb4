// Records the built product's version as a fixture for releases.spec.ts: a session with every kind of write.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

const { version, bin } = JSON.parse(readFileSync('package.json', 'utf8'));
const folder = `test/fixtures/releases/${version}`;
const data = `${folder}/data`;
// Fails if the version is already recorded.
mkdirSync(folder);

const env = { PATH: process.env.PATH };
const args = [bin.whichone, 'serve', '--port', '0', '--data', data, '--rate-limit', '0'];
const server = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'inherit'] });
const [firstLine] = await once(createInterface(server.stdout), 'line');
const { url } = JSON.parse(firstLine);

async function call(method, path, body, headers = {}) {
  const response = await fetch(url + path, {
    method,
    headers: body ? { 'content-type': 'application/json', ...headers } : headers,
    body: JSON.stringify(body),
  });
  return { status: response.status, body: response.status === 204 ? '' : await response.json() };
}

async function write(session, route, body, headers) {
  const method = ['config', 'screen'].includes(route) ? 'PUT' : 'POST';
  const request = [method, `/v1/sessions/${session}/${route}`, body, headers];
  const answer = await call(...request);
  if (answer.status !== 200) throw new Error(JSON.stringify(answer));
  return request;
}

const say = (session, text, headers) => write(session, 'utterances', { text }, headers);
const options = (...labels) =>
  labels.map((label) => ({ id: label.toLowerCase(), label, payload: { label } }));
const drinks = { listId: 'drinks', options: options('Tea', 'Coffee') };

await write('paused', 'options', drinks);
const keyed = await say('paused', 'what is \u0000 or \ud83d in שלום?', { 'idempotency-key': 'k1' });

await write('varied', 'config', { userId: 'u1', tags: { tenant: 'a' }, catalog: options('Map', 'Road Map') });
const widgets = ['Inbox', 'Archive'].map((label) => ({ id: label, label, options: options('One', 'Two') }));
await write('varied', 'screen', { widgets });
for (const text of ['the last one', 'archive', 'open map', 'open road map', 'do that again'])
  await say('varied', text);
await write('varied', 'options', drinks);
await write('varied', 'clicks', { listId: 'drinks', optionId: 'tea' });
await write('varied', 'actions', { actionId: 'a1', status: 'running' });
await say('varied', 'stop');
await write('varied', 'actions', { actionId: 'a1', status: 'cancelled' });
await write('varied', 'replies', { text: '1. Milk\n2. Lemon', asks: true });
await write('varied', 'feedback', { turn: 1, verdict: 'wrong' });
await write('varied', 'reset', {});

// Long enough for a snapshot.
await write('long', 'options', drinks);
for (let turn = 0; turn < 60; turn++) await say('long', 'second');

await say('erased', 'forget me');
await call('DELETE', '/v1/sessions/erased');

const written = Date.now();
while (!(Date.parse((await call('GET', '/v1/sessions')).body.asOf) >= written)) await sleep(50);

const reads = ['paused', 'paused/events', 'varied', 'varied?at=1', 'varied/events', 'long'].map(
  (path) => `/v1/sessions/${path}`,
);
const answers = [{ request: ['GET', '/v1/sessions/erased'], status: 410, body: {} }];
for (const request of [
  keyed,
  ...[...reads, '/v1/sessions', '/v1/analytics/grounding'].map((path) => ['GET', path]),
]) {
  const { status, body } = await call(...request);
  const { asOf, lagMs, ...lasting } = body;
  answers.push({ request, status, body: lasting });
}

const save = (name, json) => writeFileSync(`${folder}/${name}`, `${JSON.stringify(json, null, 1)}\n`);
save('answers.json', answers);
save('openapi.json', (await call('GET', '/openapi.json')).body);
server.kill();
await once(server, 'exit');

const exported = execFileSync(
  process.execPath,
  [bin.whichone, 'export', 'paused', '--as', 'events', '--data', data],
  { env },
);
writeFileSync(`${folder}/session.jsonl`, exported);

// After a clean stop, the rest are empty lock and journal files.
for (const file of readdirSync(data)) if (!file.endsWith('.db')) rmSync(`${data}/${file}`);
