import { InvalidRequest, keyOfSession, type SessionKey } from '@whichone/contract';
import { BUILT_IN_SETTINGS, configure, type Settings } from '@whichone/conversation';
import { BadFile, linesOf, readLines, Spool } from '@whichone/files';
import {
  AppendTooLarge,
  assertStorable,
  defaultsHashOf,
  type RecordedAppend,
  recordedAppend,
} from '@whichone/engine';
import { checkEventLine, type EventLine } from './event-line.js';

export interface FileAppend {
  readonly append: RecordedAppend;
  /** Those that its `SessionStarted` names. */
  readonly defaults?: Settings;
}

export interface SessionFile {
  readonly key: SessionKey;
  readonly sessionId: string;
  /** They can be read once, after those of the file's earlier sessions. */
  readonly appends: AsyncIterable<FileAppend>;
}

/** An import writes a blank for each event that an expiry purged. */
const MAX_PURGED = 10_000_000;
/** A repeated id is looked for among this many events at a time. */
const IDS_KEPT = 100_000;

/** What is wrong with the line that is being read. */
class BadLine extends Error {}

/**
 * Reads and checks all of a file that `exportEvents` wrote, once for each of its sessions. What has been checked
 * waits on disk, so a session may be larger than memory, and the file may be a pipe.
 *
 * @param tenant in place of the one that the file names
 * @throws BadFile
 */
export async function readEventsFile(
  file: string,
  tenant?: string,
  onProgress?: (line: number) => void,
): Promise<SessionFile[]> {
  const checked = new Spool();
  const sessions = new Map<SessionKey, { sessionId: string; count: number }>();
  let session: SessionChecker | undefined;
  let lineNumber = 1;
  try {
    for await (const { number, text } of readLines(file)) {
      if (text.trim() === '') continue;
      lineNumber = number;
      const line = parseLine(text);
      const key = keyOfSession({ tenant: tenant ?? line.tenant ?? null, sessionId: line.sessionId });
      if (key !== session?.key || session.hasEnded) {
        session?.finish();
        if (sessions.has(key)) throw new BadLine(`session ${line.sessionId} is in the file twice`);
        session = new SessionChecker(key);
      }
      const ended = session.add(line);
      if (ended) await checked.add(`${JSON.stringify(ended)}\n`);
      sessions.set(key, { sessionId: line.sessionId, count: session.appendCount });
      onProgress?.(lineNumber);
    }
    if (!session) throw new BadLine('the file is empty');
    session.finish();
    const lines = linesOf(checked.drain());
    return [...sessions].map(([key, { sessionId, count }]) => ({
      key,
      sessionId,
      appends: take(lines, count),
    }));
  } catch (error) {
    const isExplained =
      error instanceof BadLine || error instanceof InvalidRequest || error instanceof AppendTooLarge;
    throw isExplained ? new BadFile(file, lineNumber, error.message) : error;
  }
}

async function* take(lines: AsyncIterator<string, void>, count: number): AsyncIterable<FileAppend> {
  for (let taken = 0; taken < count; taken++)
    yield JSON.parse(String((await lines.next()).value)) as FileAppend;
}

function parseLine(text: string): EventLine {
  if (!text.trimStart().startsWith('{')) {
    throw new BadLine('this is not an event; import takes what "export --as events" writes');
  }
  let json: unknown;
  try {
    json = JSON.parse(text.trim());
  } catch {
    throw new BadLine('this is not one whole line of JSON; is it cut short?');
  }
  const line = checkEventLine(json);
  return withOwnDefaults({ ...line, at: new Date(line.at).toISOString() });
}

/** Defaults that were edited, if only by sorting their keys, are other defaults, with a hash of their own. */
function withOwnDefaults(line: EventLine): EventLine {
  if (line.type !== 'SessionStarted') return line;
  if (!line.defaults) throw new BadLine('defaults is missing');
  if (defaultsHashOf(line.defaults) === line.data.defaultsHash) return line;
  const defaults = configure(BUILT_IN_SETTINGS, line.defaults);
  return { ...line, defaults, data: { defaultsHash: defaultsHashOf(defaults) } };
}

class SessionChecker {
  appendCount = 0;
  private readonly ids = new Set<string>();
  private unended: EventLine[] = [];
  private previous?: EventLine;
  private hasStarted = false;

  constructor(readonly key: SessionKey) {}

  get hasEnded(): boolean {
    return this.previous?.endsExport === true;
  }

  /** Gives the append that `line` ends. */
  add(line: EventLine): FileAppend | undefined {
    this.checkSequence(line);
    this.checkLifecycle(line);
    if (this.ids.size === IDS_KEPT) this.ids.clear();
    this.ids.add(line.id);
    this.previous = line;
    this.unended.push(line);
    return line.endsAppend ? this.endAppend() : undefined;
  }

  finish(): void {
    const { previous } = this;
    if (previous && !(previous.endsExport && previous.endsAppend)) {
      throw new BadLine(`the file is cut short: the session goes on after revision ${previous.revision}`);
    }
  }

  private checkSequence({ id, type, revision, commandId }: EventLine): void {
    const { previous } = this;
    // What came before an expiry was purged.
    const due = (previous?.revision ?? -1) + 1;
    if (type === 'SessionExpired' ? revision < due : revision !== due) {
      throw new BadLine(`revision ${due} should be here, not ${revision}: a line is missing or out of place`);
    }
    if (revision - due > MAX_PURGED) throw new BadLine(`revision ${revision} is too far on to be restored`);
    if (this.ids.has(id)) throw new BadLine('an earlier event has the same id');
    if (previous && !previous.endsAppend && (previous.commandId !== commandId || revision !== due)) {
      throw new BadLine('the append before this line has not ended');
    }
  }

  private checkLifecycle({ type }: EventLine): void {
    if (type === 'SessionErased') throw new BadLine('an erased session cannot be imported');
    if (type !== 'SessionStarted' && type !== 'SessionExpired' && !this.hasStarted) {
      throw new BadLine('a session begins with SessionStarted');
    }
    this.hasStarted = type !== 'SessionExpired';
  }

  private endAppend(): FileAppend {
    const [{ revision, schemaVersion, commandId, turn, at, traceparent, idempotency }] = this.unended as [
      EventLine,
    ];
    const envelope = { schemaVersion, commandId, turn, at, traceparent, idempotency };
    const append = recordedAppend(this.key, revision, envelope, this.unended);
    assertStorable(append);
    const defaults = this.unended.find(({ type }) => type === 'SessionStarted')?.defaults;
    this.unended = [];
    this.appendCount++;
    return { append, defaults };
  }
}
