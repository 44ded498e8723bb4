import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { freePort } from '../support/ports.js';
import { describeWithProgram } from '../support/programs.js';
import { eventually, tempFolder } from '../support/service.js';

/** Says who it is and what it was asked, or dies in the middle of a request that tells it to. */
async function startReplica(name: string) {
  const server = createServer((request, response) => {
    if (request.headers['x-die']) request.socket.destroy();
    else response.end(`${name} ${request.url}`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

const addressOf = (server: Server) => `127.0.0.1:${(server.address() as AddressInfo).port}`;

describeWithProgram(
  'nginx',
  'the gateway',
  (nginx) => {
    let url: string;
    let stop: () => Promise<unknown>;
    let logs: () => string;

    beforeAll(async () => {
      const [folder, port] = [tempFolder(), await freePort()];
      const [api, all] = [await startReplica('api'), await startReplica('all')];
      // Only what is particular to a container is changed: its DNS, its addresses and its standard output.
      const gateway = readFileSync('infra/gateway.conf', 'utf8')
        .replace(/^resolver .*/m, '')
        .replace('api:8080 resolve', addressOf(api))
        .replace('whichone:8080 resolve', addressOf(all))
        .replace('listen 8080', `listen 127.0.0.1:${port}`)
        .replace('/dev/stdout', 'access.log');
      const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
        (use) => `${use}_temp_path ${use};`,
      );
      const main = 'daemon off; master_process off; pid nginx.pid; error_log stderr notice; events {}';
      writeFileSync(join(folder, 'nginx.conf'), `${main} http { ${scratch.join(' ')}\n${gateway} }`);

      const child = spawn(nginx, ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr']);
      const closed = once(child, 'close');
      let errors = '';
      child.stderr.on('data', (text) => (errors += text));
      logs = () => errors + readFileSync(join(folder, 'access.log'), 'utf8');
      stop = () => (child.kill(), api.close(), all.close(), closed);
      url = `http://127.0.0.1:${port}`;
      await eventually(() => {
        if (child.exitCode !== null) throw new Error(errors);
        return fetch(url).catch(() => undefined);
      });
    });
    afterAll(() => stop());

    it.each([
      ['api', '/v1/sessions/a%2Fb%20%F0%9F%99%82/events?after=1'],
      ['all', '/v1/sessions?limit=1'],
      ['all', '/v1/users/u/export'],
      ['all', '/metrics'],
    ])('asks %s for %s, unchanged', async (replica, path) => {
      expect(await (await fetch(url + path)).text()).toBe(`${replica} ${path}`);
    });

    it('answers for a replica that died as the API would, and logs no URL', async () => {
      const headers = { 'x-die': 'now' };
      const answers = [
        await fetch(`${url}/v1/turns?text=secret&userId=secret`, { headers }),
        await fetch(`${url}/v1/sessions/secret.html/utterances`, { method: 'POST', body: '{}', headers }),
      ];
      for (const answer of answers) {
        expect([
          answer.status,
          answer.headers.get('retry-after'),
          answer.headers.get('content-type'),
        ]).toEqual([503, '1', 'application/problem+json']);
        expect(await answer.json()).toMatchObject({ status: 503, detail: expect.stringContaining('retry') });
      }
      await stop();
      expect(logs()).toMatch(/GET 503 replica=127.*\n.*POST 503 replica=127/);
      expect(logs()).not.toContain('secret');
    });
  },
  ['/usr/sbin'],
);
