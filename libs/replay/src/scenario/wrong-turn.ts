import type { Expectation, Outcome, TurnSummary } from '@whichone/contract';
import { findEvent, settingsOf } from '@whichone/conversation';
import { type Entry, journalOf } from '../journal.js';
import type { StoredSession } from '../stored-session.js';
import { linesOf, Script } from './export-scenario.js';
import { nameOf } from './written-step.js';

/** A turn that is marked wrong, and what was meant. */
type WrongTurn = Pick<TurnSummary, 'turn' | 'expectedKind' | 'expectedOptionId' | 'expectedListId'>;

/**
 * The lines of a scenario that makes the session's writes again as far as that turn, and expects what was meant
 * there. It expects nothing of the turns before, which may be wrong too. A turn that never ended has no scenario.
 */
export async function* exportWrongTurn(
  session: StoredSession,
  wrong: WrongTurn,
): AsyncGenerator<string, void> {
  let script: Script | undefined;
  for await (const entry of journalOf(session)) {
    script ??= new Script(entry.context.defaults.settings);
    const outcome = entry.after.turn === wrong.turn && findEvent(entry.events, 'TurnCompleted')?.outcome;
    script.add(entry, outcome ? (meant(wrong, outcome, entry) ?? anythingBut(outcome, entry)) : undefined);
    if (!outcome) continue;
    yield* linesOf(script, `session ${session.key}, turn ${wrong.turn}`);
    return;
  }
}

function meant(
  { expectedKind, expectedOptionId, expectedListId }: WrongTurn,
  outcome: Outcome,
  entry: Entry,
): Expectation | undefined {
  if (expectedOptionId === null || expectedKind === 'stop' || expectedKind === 'pass')
    return expectedKind ? { kind: expectedKind } : undefined;

  // A message can bring its own screen.
  const [{ list }, { widgets }] = [entry.before, entry.after];
  const widget = widgets.find(({ id }) => id === expectedListId);
  const held = widget?.options ?? [...(list?.options ?? []), ...widgets.flatMap(({ options }) => options)];
  const options = expectedKind === 'execute' ? settingsOf(entry.after, entry.context.defaults).catalog : held;
  const option = options.find(({ id }) => id === expectedOptionId);
  const name = option ? nameOf(option, entry) : expectedOptionId;
  if (expectedKind === 'execute') return { execute: name };

  // Two lists can hold one option, and then the list is all that was wrong. Ids that we make differ from run to run.
  if (widget) return { select: name, listId: widget.id };
  const wasFromWidget = 'source' in outcome && outcome.source === 'widget';
  const source = wasFromWidget && expectedListId === list?.listId ? list.phase.name : undefined;
  return { select: name, source: source === 'closed' ? 'soft_active' : source };
}

function anythingBut(outcome: Outcome, entry: Entry): Expectation {
  return outcome.kind === 'select' ? { never: nameOf(outcome.option, entry) } : { not: outcome.kind };
}
