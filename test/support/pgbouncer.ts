import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from './ports.js';
import { query, serverAccount } from './postgres-cluster.js';
import { eventually, tempFolder } from './service.js';

/** A PgBouncer in transaction mode before the database at `target`, on loopback, with one server connection. */
export async function startPgBouncer(program: string, target: string) {
  const { hostname, port: serverPort, username, password } = new URL(target);
  const [folder, port] = [tempFolder(), await freePort()];
  chmodSync(folder, 0o755);
  writeFileSync(join(folder, 'users'), `"${username}" "${password}"\n`);
  const settings = [
    '[databases]',
    `* = host=${hostname} port=${serverPort}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = scram-sha-256',
    'auth_file = users',
    'pool_mode = transaction',
    'default_pool_size = 1',
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), settings.join('\n'));
  const child = spawn(program, ['pgbouncer.ini'], { cwd: folder, stdio: 'ignore', ...serverAccount() });
  const exited = once(child, 'exit');
  const url = target.replace(`:${serverPort}/`, `:${port}/`);
  await eventually(() => query(url, 'SELECT').catch(() => undefined));
  return { url, stop: () => (child.kill('SIGKILL'), exited) };
}
