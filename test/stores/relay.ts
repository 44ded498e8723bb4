import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { afterTest } from './fixtures.js';

/** Stands between a store and its server on loopback, as a network that can lose everything. */
export async function relayTo(url: string) {
  const target = new URL(url);
  const links = new Set<{ client: Socket; server: Socket }>();
  let silent = false;

  const relay = createServer({ allowHalfOpen: true }, (client) => {
    const server = connect(Number(target.port), target.hostname);
    for (const socket of [client, server]) socket.on('error', () => {});
    links.add({ client, server });
    if (!silent) client.pipe(server).pipe(client);
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  afterTest(() => {
    relay.close();
    for (const { client, server } of links) [client, server].forEach((socket) => socket.destroy());
  });

  const dropReplies = () => links.forEach(({ client, server }) => server.unpipe(client));
  return {
    url: url.replace(`:${target.port}`, `:${(relay.address() as AddressInfo).port}`),
    /** Requests on today's connections still arrive. */
    dropReplies,
    /** Nothing is refused and nothing is answered. Today's connections never work again. */
    hang() {
      silent = true;
      dropReplies();
      links.forEach(({ client, server }) => client.unpipe(server));
    },
    recover() {
      silent = false;
    },
  };
}
