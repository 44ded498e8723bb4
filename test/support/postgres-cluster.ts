import { execFile, execFileSync } from 'node:child_process';
import {
  appendFileSync,
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { findProgram } from './find-program.js';
import { freePort } from './ports.js';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';
const USER = 'whichone';

/** PostgreSQL refuses to run as root. */
export function serverAccount() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

/** A throwaway cluster on loopback. */
export class Postgres {
  readonly password = 'pg-test-secret';
  private readonly account = serverAccount();
  private folder = '';
  private port = 0;
  private databases = 0;

  constructor(readonly programs: string) {}

  async create() {
    this.folder = mkdtempSync(join(tmpdir(), 'whichone-pg-'));
    this.port = await freePort();
    writeFileSync(join(this.folder, 'password'), this.password, { mode: 0o644 });
    if (this.account) chownSync(this.folder, this.account.uid, this.account.gid);
    const login = ['-U', USER, '--pwfile=password', '--auth=scram-sha-256'];
    await this.run('initdb', '-D', 'data', ...login, '--encoding=UTF8', '--locale=C', '--no-sync');
    await this.start();
  }

  /** The URL of a new, empty database. */
  async createDatabase() {
    const name = `test_${++this.databases}`;
    const url = (database: string) =>
      `postgres://${USER}:${this.password}@127.0.0.1:${this.port}/${database}`;
    await query(url('postgres'), `CREATE DATABASE ${name}`);
    return url(name);
  }

  /** Does nothing if the server is running. */
  async start() {
    if (this.running) return;
    const options = `-p ${this.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=`;
    await this.run('pg_ctl', 'start', '-D', 'data', '-l', 'log', '-w', '-o', options);
  }

  /** `immediate` is a crash: the next start recovers from the write-ahead log. */
  async stop(mode: 'fast' | 'immediate' = 'fast') {
    if (this.running) await this.run('pg_ctl', 'stop', '-D', 'data', '-w', '-m', mode);
  }

  async restart(mode: 'fast' | 'immediate' = 'fast') {
    await this.stop(mode);
    await this.start();
  }

  /** Connections that are open take the settings up shortly after. */
  async configure(settings: Record<string, string>) {
    const lines = Object.entries(settings).map(([name, value]) => `${name} = ${value}\n`);
    appendFileSync(join(this.folder, 'data', 'postgresql.conf'), lines.join(''));
    await this.run('pg_ctl', 'reload', '-D', 'data');
  }

  /** Restarts with a self-signed certificate for `db.example`, and gives its path. */
  async demandTls(openssl: string) {
    const data = join(this.folder, 'data');
    const key = '-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout server.key';
    const args = `req -x509 ${key} -out server.crt -subj /CN=db.example`.split(' ');
    execFileSync(openssl, args, { cwd: data, stdio: 'ignore', ...this.account });
    writeFileSync(join(data, 'pg_hba.conf'), 'hostssl all all 127.0.0.1/32 scram-sha-256\n');
    await this.configure({ ssl: 'on' });
    await this.restart();
    return join(data, 'server.crt');
  }

  async destroy() {
    await this.stop('immediate');
    rmSync(this.folder, { recursive: true, force: true });
  }

  private get running() {
    return existsSync(join(this.folder, 'data', 'postmaster.pid'));
  }

  private async run(program: string, ...args: string[]) {
    try {
      await promisify(execFile)(join(this.programs, program), args, { cwd: this.folder, ...this.account });
    } catch (cause) {
      const log = join(this.folder, 'log');
      throw new Error(`${program} failed\n${existsSync(log) ? readFileSync(log, 'utf8') : ''}`, { cause });
    }
  }
}

export async function query(url: string, sql: string) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}

/** The folder of PostgreSQL's programs, which Debian keeps off `PATH`. */
export function findPostgres() {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const initdb = findProgram(
    'initdb',
    versions.map((version) => join(DEBIAN_VERSIONS, version, 'bin')),
  );
  return initdb && dirname(realpathSync(initdb));
}
