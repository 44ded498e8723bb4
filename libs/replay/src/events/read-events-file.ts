import { keyOfSession, type SessionKey, type Space } from '@whichone/contract';
import { BUILT_IN_SETTINGS, configure, type Settings } from '@whichone/conversation';
import { AppendTooLarge } from '@whichone/stores';
import { BadFile, readText } from '@whichone/files';
import { InvalidRequest } from '@whichone/requests';
import {
  assertStorable,
  defaultsHashOf,
  type RecordedAppend,
  recordedAppend,
  SCHEMA_VERSION,
} from '@whichone/engine';
import type { EventLine } from './event-line.js';
import { envelopeShape, eventShape } from './line-shape.js';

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
 * Reads and checks all of a file that `exportEvents` wrote.
 *
 * @throws BadFile
 */
export async function readEventsFile(
  file: string,
  space: Space,
  onProgress?: (line: number) => void,
): Promise<SessionFile> {
  const session = new SessionBuilder(space);
  let lineNumber = 1;
  try {
    for (const [index, text] of (await readText(file)).split('\n').entries()) {
      if (text.trim() === '') continue;
      lineNumber = index + 1;
      session.add(parseLine(text));
      onProgress?.(lineNumber);
    }
    return session.finish();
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
  let line: EventLine;
  try {
    line = JSON.parse(text.trim()) as EventLine;
  } catch {
    throw new BadLine('this is not one whole line of JSON; is it cut short?');
  }
  envelopeShape(line, []);
  if (line.schemaVersion !== SCHEMA_VERSION) {
    throw new BadLine(
      `its schema version is ${line.schemaVersion}, and this release reads ${SCHEMA_VERSION}`,
    );
  }
  eventShape(line, []);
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

  constructor(private readonly space: Space) {}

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
    return { key: this.keyOf(previous), sessionId: previous.sessionId, defaults, appends };
  }

  private checkSequence({ sessionId, id, type, revision, commandId }: EventLine): void {
    const { previous } = this;
    if (previous?.endsExport || (previous && previous.sessionId !== sessionId)) {
      throw new BadLine(`a file holds one session, and this line is not part of ${previous.sessionId}`);
    }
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

  private keyOf({ sessionId }: Pick<EventLine, 'sessionId'>): SessionKey {
    return keyOfSession({ ...this.space, sessionId });
  }

  private endAppend(): void {
    const [{ sessionId, revision, schemaVersion, commandId, turn, at, traceparent, idempotency }] = this
      .unended as [EventLine];
    const envelope = { schemaVersion, commandId, turn, at, traceparent, idempotency };
    const append = recordedAppend(this.keyOf({ sessionId }), revision, envelope, this.unended);
    assertStorable(append);
    this.appends.push(append);
    this.unended = [];
  }
}
