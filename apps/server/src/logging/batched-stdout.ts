import { writeSync } from 'node:fs';

const FLUSH_MS = 25;
const MAX_PENDING = 1024 * 1024;

let pending = '';
/** What a full pipe has not taken yet. */
let unsent = Buffer.alloc(0);
let timer: NodeJS.Timeout | undefined;

/**
 * Standard output at one system call for many lines. Unlike `process.stdout` and pino's own destination, it
 * drops lines rather than hold up or end the service when the reader stalls or leaves, or the disk is full.
 */
export const batchedStdout = {
  write(line: string): void {
    if (pending.length + unsent.length < MAX_PENDING) pending += line;
    timer ??= setTimeout(flush, FLUSH_MS).unref();
  },
};

function flush(): void {
  unsent = Buffer.concat([unsent, Buffer.from(pending)]);
  pending = '';
  try {
    if (unsent.length > 0) unsent = unsent.subarray(writeSync(process.stdout.fd, unsent));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') unsent = Buffer.alloc(0);
  }
  timer = unsent.length > 0 ? setTimeout(flush, FLUSH_MS).unref() : undefined;
}

process.on('exit', flush);
