// The other end of `WriterThread`, with its own connection to the database.
import { parentPort, workerData } from 'node:worker_threads';
import { StoreUnavailable } from '@whichone/engine/ports';
import { reopenDatabase } from './database.js';
import type { FromWorker, ToWorker } from './writer-thread.js';
import { DirectWriter, type Write } from './writer.js';

const db = reopenDatabase(workerData as string);
const writer = new DirectWriter(db);

async function commit(writes: readonly Write[]): Promise<FromWorker> {
  try {
    return { taken: await writer.commit(writes) };
  } catch (error) {
    if (error instanceof StoreUnavailable) return { failure: error.message };
    throw error;
  }
}

async function close(): Promise<void> {
  await writer.close();
  db.close();
  parentPort?.close();
}

parentPort?.on('message', (message: ToWorker) => {
  if (message === 'close') void close();
  else void commit(message).then((answer) => parentPort?.postMessage(answer));
});
