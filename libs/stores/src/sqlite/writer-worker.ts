// The other end of `WriterThread`, with its own connection to the database.
import { parentPort, workerData } from 'node:worker_threads';
import { StoreUnavailable } from '@whichone/engine/ports';
import type { Database } from 'better-sqlite3';
import { reopenDatabase } from './database.js';
import { isSqliteError } from './failures.js';
import type { FromWorker, ToWorker } from './writer-thread.js';
import { DirectWriter, type Write } from './writer.js';

const post = (message: FromWorker): void => parentPort?.postMessage(message);

function connect(): { db: Database; writer: DirectWriter } {
  const db = reopenDatabase(workerData as string);
  return { db, writer: new DirectWriter(db, (problem) => post({ problem })) };
}

let connection = connect();

async function disconnect(): Promise<void> {
  await connection.writer.close();
  connection.db.close();
}

async function commit(writes: readonly Write[]): Promise<FromWorker> {
  try {
    return { taken: await connection.writer.commit(writes) };
  } catch (error) {
    if (!(error instanceof StoreUnavailable)) throw error;
    // A connection to a file that could not be written stays read-only, whatever becomes of the file.
    if (isSqliteError(error.cause, 'SQLITE_READONLY')) {
      await disconnect();
      connection = connect();
    }
    return { failure: error.message };
  }
}

parentPort?.on('message', (message: ToWorker) => {
  if (message === 'close') void disconnect().then(() => parentPort?.close());
  else void commit(message).then(post);
});
