import { Readable } from 'node:stream';
import type { RecordedEvent } from '@whichone/contract';
import { LARGE_ANSWER } from '../http/unread-answers.js';

/** An `EventPage` as JSON. A page is bounded only in events, and so a large one is sent as it is read. */
export async function jsonOfPage(events: AsyncIterable<RecordedEvent>): Promise<string | Readable> {
  const pieces = piecesOf(events);
  const { value: start, done } = await pieces.next();
  if (done) return start;
  return Readable.from(
    (async function* () {
      yield start;
      yield yield* pieces;
    })(),
    { objectMode: false },
  );
}

/** Yields each piece that has grown large, and returns the last. */
async function* piecesOf(events: AsyncIterable<RecordedEvent>): AsyncGenerator<string, string> {
  let piece = '{"events":[';
  let comma = '';
  for await (const event of events) {
    piece += comma + JSON.stringify(event);
    comma = ',';
    if (piece.length < LARGE_ANSWER) continue;
    yield piece;
    piece = '';
  }
  return `${piece}]}`;
}
