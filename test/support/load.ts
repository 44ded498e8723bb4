import { setTimeout as sleep } from 'node:timers/promises';
import type { Service } from './service.js';

/** A promise of one spares asking a replica that is known to be restarting. */
type Replica = () => Service | Promise<Service>;

/** Sends a write as a careful host does: again, with the same key, until some replica acknowledges it. */
export async function sendUntilAcknowledged(replica: Replica, path: string, body: object, key: string) {
  for (;;) {
    const answer = await (
      await replica()
    )
      .call('POST', path, body, { 'idempotency-key': key })
      .catch(() => undefined);
    if (answer?.status === 200) return answer.body;
    if (answer && answer.status !== 503) throw new Error(`${path}: ${answer.status} ${answer.text}`);
    await sleep(25);
  }
}

export async function allEvents(service: Service, session: string) {
  const events = [];
  for (;;) {
    const page = await service.ok('GET', `${session}/events?after=${events.length - 1}&limit=1000`);
    events.push(...page.events);
    if (page.events.length < 1000) return events;
  }
}

/** Users who keep talking, two to a session, each to whichever replica `replica` gives at the moment. */
export function startLoad(replica: Replica, users = 12) {
  const acknowledged = [];
  let isRunning = true;
  const talking = Promise.all(
    Array.from({ length: users }, async (_, user) => {
      const session = `/v1/sessions/load-${user >> 1}`;
      for (let n = 0; isRunning; n++) {
        const key = `${user}-${n}`;
        const [route, body] =
          n % 4 === 0
            ? ['options', { messageId: key, options: ['Red', 'Blue'].map((id) => ({ id, label: id })) }]
            : ['utterances', { messageId: key, text: ['the second one', 'hmm', 'stop'][(n % 4) - 1] }];
        const path = `${session}/${route}`;
        acknowledged.push({
          session,
          path,
          body,
          key,
          turn: await sendUntilAcknowledged(replica, path, body, key),
          answeredAt: Date.now(),
        });
      }
    }),
  );

  return {
    acknowledged,

    async untilMore(writes: number) {
      const goal = acknowledged.length + writes;
      while (acknowledged.length < goal) await Promise.race([talking, sleep(5)]);
    },

    /** Each log must hold the events of the acknowledged writes and no others, and answer their retries alike. */
    async expectNothingLostOrDoubled() {
      isRunning = false;
      await talking;
      for (const session of new Set(acknowledged.map((write) => write.session))) {
        const writes = acknowledged.filter((write) => write.session === session);
        writes.sort((a, b) => a.turn.revision - b.turn.revision);
        expect(await allEvents(await replica(), session)).toEqual(writes.flatMap(({ turn }) => turn.events));
        for (const { path, body, key, turn } of writes.slice(-100).filter((_, index) => index % 5 === 0)) {
          expect(await sendUntilAcknowledged(replica, path, body, key)).toEqual(turn);
        }
      }
    },
  };
}
