import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ServerCredentials } from '@grpc/grpc-js';
import { NO_STREAM, openEventStore } from '@whichone/stores';
import { EventStoreDbDouble } from '../support/eventstoredb.js';
import { describeWithProgram } from '../support/programs.js';
import { tempFolder } from '../support/service.js';
import { afterTest, closedAfterTest, refusal, saying, watch } from './fixtures.js';

const open = (url: string) => closedAfterTest(openEventStore({ data: '', url }));

describeWithProgram('openssl', 'EventStoreDB over TLS', (openssl) => {
  let certificate: string;
  let key: string;

  beforeEach(() => {
    const folder = tempFolder();
    [certificate, key] = [join(folder, 'node.crt'), join(folder, 'node.key')];
    const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
    execFileSync(openssl, [...request.split(' '), '-out', certificate, '-keyout', key], { stdio: 'pipe' });
  });

  async function serve({ login, askCertificate = false }: { login?: string; askCertificate?: boolean }) {
    const pair = { cert_chain: readFileSync(certificate), private_key: readFileSync(key) };
    const credentials = ServerCredentials.createSsl(pair.cert_chain, [pair], askCertificate);
    const double = await new EventStoreDbDouble({ credentials, login }).start();
    afterTest(() => double.stop());
    return double.hosts;
  }

  async function expectWorking(url: string) {
    const store = await open(url);
    await store.append('s', NO_STREAM, saying('a'));
    await watch(store, null).sees(['a']);
  }

  it('logs in with a percent-encoded password', async () => {
    const host = await serve({ login: 'admin:h:u@s/h?' });
    await expectWorking(`esdb://admin:${encodeURIComponent('h:u@s/h?')}@${host}?tlsCAFile=${certificate}`);
  });

  it('logs in with a certificate', async () => {
    const host = await serve({ askCertificate: true });
    await expectWorking(
      `esdb://${host}?tlsCAFile=${certificate}&userCertFile=${certificate}&userKeyFile=${key}`,
    );
  });

  it('says that a password is wrong without repeating it', async () => {
    const host = await serve({ login: 'admin:right' });
    const message = await refusal(open(`esdb://admin:hush@${host}?tlsCAFile=${certificate}`));
    expect(message).toMatch(/UNAUTHENTICATED/);
    expect(message).not.toContain('hush');
  });

  it('refuses a server whose certificate it cannot verify', async () => {
    const host = await serve({});
    expect(await refusal(open(`esdb://${host}?tlsVerifyCert=false`))).toMatch(/certificate/);
  });
});

it.each([
  ['esdb://admin:hush@', /must read esdb/],
  ['esdb://admin:hush@127.0.0.1:port', /must read esdb/],
  ['esdb://admin:hush@127.0.0.1:99999', /must read esdb/],
  ['esdb://admin:hush', /must read esdb/],
  ['esdb://admin:1?hush@127.0.0.1', /an option is not one of tls,/],
  ['esdb://admin:hush%@127.0.0.1', /%25/],
  ['esdb://admin:hush@127.0.0.1?tsl=false', /the option "tsl"/],
  ['esdb://admin:hush@127.0.0.1?tls=no', /true or false/],
  ['esdb://admin:hush@127.0.0.1?tlsCAFile=/no/such/file', /tlsCAFile cannot be read/],
  ['esdb://admin:hush@127.0.0.1?userKeyFile=key', /go together/],
  ['esdb://admin:hush@127.0.0.1?gossipTimeout=soon', /whole number/],
  ['mysql://admin:hush@127.0.0.1', /must start with/],
])('refuses %s without repeating the password', async (url, cause) => {
  const message = await refusal(open(url));
  expect(message).toMatch(cause);
  expect(message).not.toContain('hush');
});
