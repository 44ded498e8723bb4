import { InvalidRequest, keyOfSession, type SessionKey } from '@whichone/contract';
import { BUILT_IN_SETTINGS, configure, type Settings } from '@whichone/conversation';
import { AppendTooLarge } from '@whichone/stores';
import { BadFile, readText } from '@whichone/files';
import { assertStorable, defaultsHashOf, type RecordedAppend, recordedAppend } from '@whichone/engine';
import { checkEventLine, type EventLine } from './event-line.js';

export interface SessionFile {
  readonly key: SessionKey;
  readonly sessionId: string;
  readonly defaults: readonly Settings[];
  readonly appends: readonly RecordedAppend[];
}

/** An import writes a blank for each event that an expiry purged. */
const MAX_PURGED = 10_000_000;

/** What is wrong with the line that is being read. */
class BadLine extends Error {}

/**
 * Reads and checks all of a file that `exportEvents` wrote, once for each of its sessions.
 *
 * @param tenant in place of the one that the file names
 * @throws BadFile
 */
export async function readEventsFile(
  file: string,
  tenant?: string,
  onProgress?: (line: number) => void,
): Promise<SessionFile[]> {
  const sessions = new Map<SessionKey, SessionBuilder>();
  let session: SessionBuilder | undefined;
  let lineNumber = 1;
  try {
    for (const [index, text] of (await readText(file)).split('\n').entries()) {
      if (text.trim() === '') continue;
      lineNumber = index + 1;
      const line = parseLine(text);
      const key = keyOfSession({ tenant: tenant ?? line.tenant ?? null, sessionId: line.sessionId });
      if (key !== session?.key || session.hasEnded) {
        session?.finish();
        if (sessions.has(key)) throw new BadLine(`session ${line.sessionId} is in the file twice`);
        sessions.set(key, (session = new SessionBuilder(key)));
      }
      session.add(line);
      onProgress?.(lineNumber);
    }
    if (!session) throw new BadLine('the file is empty');
    return [...sessions.values()].map((each) => each.finish());
  } catch (error) {
    const isExplained =
      error instanceof BadLine || error instanceof InvalidRequest || error instanceof AppendTooLarge;
    throw isExplained ? new BadFile(file, lineNumber, error.message) : error;
  }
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

class SessionBuilder {
  private readonly defaults: Settings[] = [];
  private readonly appends: RecordedAppend[] = [];
  private readonly ids = new Set<string>();
  private unended: EventLine[] = [];
  private previous?: EventLine;
  private hasStarted = false;

  constructor(readonly key: SessionKey) {}

  get hasEnded(): boolean {
    return this.previous?.endsExport === true;
  }

  add(line: EventLine): void {
    this.checkSequence(line);
    this.checkLifecycle(line);
    this.ids.add(line.id);
    this.previous = line;
    this.unended.push(line);
    if (line.endsAppend) this.endAppend();
  }

  finish(): SessionFile {
    const { previous, defaults, appends } = this;
    if (!previous) throw new BadLine('the file is empty');
    if (!previous.endsExport || !previous.endsAppend) {
      throw new BadLine(`the file is cut short: the session goes on after revision ${previous.revision}`);
    }
    return { key: this.key, sessionId: previous.sessionId, defaults, appends };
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

  private checkLifecycle({ type, defaults }: EventLine): void {
    if (type === 'SessionErased') throw new BadLine('an erased session cannot be imported');
    if (type === 'SessionStarted' && defaults) {
      this.defaults.push(defaults);
    } else if (type !== 'SessionExpired' && !this.hasStarted) {
      throw new BadLine('a session begins with SessionStarted');
    }
    this.hasStarted = type !== 'SessionExpired';
  }

  private endAppend(): void {
    const [{ revision, schemaVersion, commandId, turn, at, traceparent, idempotency }] = this.unended as [
      EventLine,
    ];
    const envelope = { schemaVersion, commandId, turn, at, traceparent, idempotency };
    const append = recordedAppend(this.key, revision, envelope, this.unended);
    assertStorable(append);
    this.appends.push(append);
    this.unended = [];
  }
}
