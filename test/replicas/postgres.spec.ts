import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { get } from 'node:http';
import { createInterface } from 'node:readline';
import { allEvents, sendUntilAcknowledged, startLoad } from '../support/load.js';
import { type ModelServer, startModelServer } from '../support/model-server.js';
import { describeWithPostgres } from '../support/postgres.js';
import { DESCRIPTION, optionsOf, REPORTS, typesOf } from '../support/replica.js';
import { eventually, type Service, startService } from '../support/service.js';

/** Opens a live stream, and gives a way to take its next events. */
async function openStream({ url }: Service, session: string) {
  const [response] = await once(
    get(`${url}${session}/events`, { headers: { accept: 'text/event-stream' } }),
    'response',
  );
  const lines = createInterface(response)[Symbol.asyncIterator]();
  return {
    close: () => response.destroy(),
    async take(count: number) {
      const events = [];
      while (events.length < count) {
        const { value, done } = await lines.next();
        if (done) break;
        if (value.startsWith('data: ')) events.push(JSON.parse(value.slice('data: '.length)));
      }
      return events;
    },
  };
}

describeWithPostgres('two replicas on PostgreSQL', (postgres) => {
  let model: ModelServer;
  let startReplica: () => Promise<Service>;
  let a: Service;
  let b: Service;
  let session: string;

  const either = () => (Math.random() < 0.5 ? a : b);
  const say = (replica: Service, text: string, key?: string) =>
    replica.ok('POST', `${session}/utterances`, { text }, key ? { 'idempotency-key': key } : {});
  const isReady = async (replica: Service) => (await replica.call('GET', '/health/ready')).status === 200;

  async function race(writes: number) {
    const turns = await Promise.all(
      Array.from({ length: writes }, (_, n) =>
        sendUntilAcknowledged(
          () => (n % 2 ? a : b),
          `${session}/utterances`,
          { text: `will it rain at ${n}?` },
          `${n}`,
        ),
      ),
    );
    return turns.sort((one, other) => one.turn - other.turn);
  }

  beforeAll(async () => {
    model = await startModelServer();
    const args = ['--store', await postgres.createDatabase(), '--role', 'api'];
    startReplica = () => startService({ args, env: { ...model.env, WHICHONE_LLM_TIMEOUT_MS: '120000' } });
    [a, b] = await Promise.all([startReplica(), startReplica()]);
  });
  afterAll(() => model.close());
  beforeEach(async () => {
    session = `/v1/sessions/${randomUUID()}`;
    await sendUntilAcknowledged(() => a, `${session}/options`, { options: optionsOf(REPORTS) }, 'list');
  });

  it('give one order to a race on one session', async () => {
    const turns = await race(60);

    expect(turns.map(({ turn }) => turn)).toEqual(turns.map((_, index) => index + 1));
    expect((await allEvents(b, session)).slice(2)).toEqual(turns.flatMap(({ events }) => events));
    expect(await a.ok('GET', session)).toEqual(await b.ok('GET', session));
  });

  it('give one answer to one idempotency key', async () => {
    for (let round = 1; round <= 10; round++) {
      const [first, ...others] = await Promise.all(
        [a, b, a, b].map((replica) => say(replica, 'first', `${round}`)),
      );
      expect(first.turn).toBe(round);
      expect(others).toEqual([first, first, first]);
    }
  });

  it("show each other's writes on a live stream, and skip none under concurrent writers", async () => {
    const streams = await Promise.all([openStream(a, session), openStream(b, session)]);
    await race(40);
    const events = await allEvents(a, session);

    for (const stream of streams) {
      expect(await stream.take(events.length)).toEqual(events);
      stream.close();
    }
  });

  it('let a stop on one supersede a model call on the other', async () => {
    const [older, request] = [say(a, DESCRIPTION, 'k'), await model.nextRequest()];
    const stop = await say(b, 'stop');

    expect(stop.outcome).toEqual({ kind: 'stop', scope: 'execution' });
    expect((await older).outcome).toEqual({ kind: 'superseded' });
    expect(await say(b, DESCRIPTION, 'k')).toEqual(await older);
    await request.closed;
  });

  it('call the model once for a key that both were sent', async () => {
    const before = model.requests.length;
    const answers = Promise.all([say(a, DESCRIPTION, 'k'), say(b, DESCRIPTION, 'k')]);
    (await model.nextRequest()).choose('c3');
    const [first, second] = await answers;

    expect(first.outcome).toMatchObject({ via: 'llm', option: { id: 'Hiring Plan' } });
    expect(second).toEqual(first);
    expect(model.requests.length - before).toBe(1);
  });

  it('both know of an erasure on one', async () => {
    const stream = await openStream(a, session);
    await stream.take(2);
    expect((await b.call('DELETE', session)).status).toBe(204);

    expect(typesOf(await stream.take(Infinity))).toEqual(['SessionErased']);
    expect((await a.call('GET', session)).status).toBe(410);
    expect((await a.call('POST', `${session}/utterances`, { text: 'first' })).status).toBe(410);
  });

  it('answer 503 while the database is away, and recover without a restart', async () => {
    await postgres.stop();
    for (const replica of [a, b]) {
      const { status, headers } = await replica.call('POST', `${session}/utterances`, { text: 'first' });
      expect([status, headers.has('retry-after')]).toEqual([503, true]);
      expect((await replica.call('GET', session)).status).toBe(503);
      await eventually(async () => !(await isReady(replica)));
    }

    await postgres.start();
    for (const replica of [a, b]) await eventually(() => isReady(replica));
    expect([(await say(a, 'first')).turn, (await say(b, 'second')).turn]).toEqual([1, 2]);
  });

  it('lose and double nothing when one is killed and the database crashes', async () => {
    const load = startLoad(either);
    await load.untilMore(60);
    await a.stop('SIGKILL');
    await load.untilMore(30);
    a = await startReplica();
    await load.untilMore(60);
    await postgres.restart('immediate');
    await load.untilMore(60);

    await load.expectNothingLostOrDoubled();
  }, 180_000);
});
