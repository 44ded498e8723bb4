import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { basename } from 'node:path';
import { freePort } from '../../support/ports.js';
import { eventually } from '../../support/service.js';

/** A small processor may take minutes over one long prompt. */
export const PATIENCE_MS = 600_000;
export const CONTEXT_TOKENS = 1024;

export type LlamaServer = Awaited<ReturnType<typeof startLlamaServer>>;

/** The real `llama-server` on loopback, with the model that `GGUF` names. It serves one call at a time. */
export async function startLlamaServer(wantedPort?: number) {
  const { GGUF = '' } = process.env;
  const port = wantedPort ?? (await freePort());
  const url = `http://127.0.0.1:${port}`;
  const flags = `--host 127.0.0.1 --port ${port} --ctx-size ${CONTEXT_TOKENS} --parallel 1 --threads 1`;
  const child = spawn('llama-server', ['--model', GGUF, ...flags.split(' ')], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(child, 'close');
  let log = '';
  child.stderr.setEncoding('utf8').on('data', (text) => (log += text));

  await eventually(async () => {
    if (child.exitCode !== null) throw new Error(`llama-server exited: ${log}`);
    return (await fetch(`${url}/health`).catch(() => undefined))?.ok;
  }, PATIENCE_MS);

  const count = (words: string) => log.split(words).length - 1;
  return {
    port,
    env: {
      WHICHONE_LLM_URL: `${url}/v1`,
      WHICHONE_LLM_MODEL: basename(GGUF),
      WHICHONE_LLM_TIMEOUT_MS: '120000',
    },
    /** How many calls it has begun to work on, finished or given up, and seen their caller leave. */
    calls: () => ({
      begun: count('processing task'),
      ended: count('stop processing'),
      cancelled: count('cancel task'),
    }),
    url,
    kill: async () => {
      child.kill('SIGKILL');
      await exited;
    },
  };
}
