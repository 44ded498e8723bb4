import type { Configuration, Expectation, Policy } from '@whichone/contract';
import { BUILT_IN_SETTINGS, type Settings, settingsOf } from '@whichone/conversation';
import { giveWay, isSameJson, UnknownSession } from '@whichone/engine';
import { type Entry, journalOf } from '../journal.js';
import type { StoredSession } from '../stored-session.js';
import { flow } from './flow-yaml.js';
import { rerun } from './rerun.js';
import { expectationOf, scriptOf, stepOf, type WrittenStep } from './written-step.js';

/**
 * The lines of a scenario file that makes the session's writes again and expects every turn's outcome: the
 * recorded one or, with `policy`, the one that today's rules give under it.
 */
export async function* exportScenario(
  session: StoredSession,
  policy?: Partial<Policy>,
): AsyncGenerator<string, void> {
  let script: Script | undefined;
  for await (const entry of policy ? rerun(journalOf(session), policy) : journalOf(session)) {
    if (!script || entry.before.defaultsHash === null) script = new Script(entry.context.defaults.settings);
    script.add(entry, expectationOf(entry));
  }
  if (!script) throw new UnknownSession(session.key);
  yield* linesOf(script, `session ${session.sessionId}`);
}

export async function* linesOf(script: Script, name: string): AsyncGenerator<string, void> {
  const steps = script.steps();
  const config = steps.length > 1 && steps[0]?.config ? steps.shift()?.config : undefined;
  yield `- name: ${flow(name)}\n`;
  if (script.defaults) yield* block('defaults', script.defaults);
  if (config) yield* block('config', config);
  yield '  steps:\n';
  for (const step of steps) {
    yield `    - ${flow(step)}\n`;
    await giveWay();
  }
}

function* block(key: string, configuration: object): Generator<string> {
  const entries = Object.entries(configuration);
  if (entries.length > 0) yield `  ${key}:\n`;
  for (const [name, value] of entries) {
    if (!Array.isArray(value) || value.length === 0) yield `    ${name}: ${flow(value)}\n`;
    else yield `    ${name}:\n${value.map((item) => `      - ${flow(item)}\n`).join('')}`;
  }
}

export class Script {
  readonly defaults: Configuration | undefined;
  private readonly written: WrittenStep[] = [];
  private readonly withoutModel = new Set<WrittenStep>();
  private hasCalls = false;
  private clock = NaN;

  constructor(defaults: Settings) {
    this.defaults = beyondBuiltIn(defaults);
  }

  add(entry: Entry, expect?: Expectation): void {
    const { command, context, after } = entry;
    if (command.type === 'settleCall') {
      this.endCall(scriptOf(command.body.result), expect);
      return;
    }
    const action = stepOf(command);
    if (!action) return;

    this.keepTime(entry);
    const isCalling = command.type === 'say' && after.call !== null;
    const step = { ...action, llm: isCalling ? 'pending' : undefined, expect };
    this.written.push(step);
    this.hasCalls ||= isCalling;
    if (command.type === 'say' && !context.model) this.withoutModel.add(step);
  }

  /** One `llm` gives the whole scenario a model, so the messages that had none must then say so. */
  steps(): WrittenStep[] {
    return this.written.map((step) =>
      this.hasCalls && this.withoutModel.has(step) ? { ...step, llm: 'off' } : step,
    );
  }

  private endCall(script: unknown, expect: unknown): void {
    const last = this.written.at(-1);
    if (last?.llm === 'pending') this.written.splice(-1, 1, { ...last, llm: script, expect });
    else this.written.push({ answer: script, expect });
  }

  /** Time shows only in the day of a session with a time zone, and in the age of a running action or a confirmation. */
  private keepTime({ before, context, after }: Entry): void {
    const now = Date.parse(context.at);
    const ms = now - this.clock;
    const isTimed = before.running.length > 0 || before.question?.reason === 'confirm_selection';
    if (settingsOf(after, context.defaults).timeZone !== undefined) this.written.push({ now: context.at });
    else if (isTimed && ms !== 0) this.written.push({ wait: ms % 1000 ? `${ms}ms` : `${ms / 1000}s` });
    this.clock = now;
  }
}

/** What the server's config file had said, so that the scenario needs nothing but itself. */
function beyondBuiltIn(settings: Settings): Configuration | undefined {
  const wording = changedKeys(settings.wording, BUILT_IN_SETTINGS.wording);
  const policy = changedKeys(settings.policy, BUILT_IN_SETTINGS.policy);
  return changedKeys<Configuration>(
    { ...settings, wording, policy },
    { ...BUILT_IN_SETTINGS, wording: undefined, policy: undefined },
  );
}

function changedKeys<T extends object>(given: T, base: T): Partial<T> | undefined {
  const changed = Object.entries(given).filter(([key, value]) => !isSameJson(value, base[key as keyof T]));
  return changed.length > 0 ? (Object.fromEntries(changed) as Partial<T>) : undefined;
}
