import {
  type ActionReport,
  type Configuration,
  type ConversationEvent,
  type Feedback,
  type HostList,
  LIMITS,
  type TagChanges,
} from '@whichone/contract';
import { InvalidCommand } from '../commands.js';
import { stillRunning } from '../evolve/running.js';
import { hostListId } from '../ids.js';
import { endQuestion } from '../turn/end-question.js';
import { replaceList } from '../turn/acting.js';
import type { Situation } from '../turn/situation.js';
import { phrase } from '../wording.js';
import { isSameJson } from './same-json.js';

export function configure({ state }: Situation, given: Configuration): ConversationEvent[] {
  const changed = Object.entries(given).filter(
    ([key, value]) => !isSameJson(value, state.configuration[key as keyof Configuration]),
  );
  return changed.length > 0 ? [{ type: 'SessionConfigured', data: Object.fromEntries(changed) }] : [];
}

export function changeTags(situation: Situation, changes: TagChanges): ConversationEvent[] {
  const kept = Object.entries({ ...situation.settings.tags, ...changes }).filter(
    (tag): tag is [string, string] => tag[1] !== null,
  );
  if (kept.length > LIMITS.tags) {
    throw new InvalidCommand(
      'tags',
      `would make ${kept.length} pairs, and a session has at most ${LIMITS.tags}`,
    );
  }
  return configure(situation, { tags: Object.fromEntries(kept) });
}

export function showOptions(
  situation: Situation,
  list: HostList & { readonly isUnordered?: true },
): ConversationEvent[] {
  const { revision, widgets, question } = situation.state;
  const listId = list.listId ?? hostListId(revision + 1);
  if (widgets.some(({ id }) => id === listId))
    throw new InvalidCommand('listId', 'is already the id of a widget');
  return [
    ...endQuestion(question, 'outdated'),
    ...replaceList(situation, { listId, origin: 'host', ...list }),
  ];
}

export function reportAction(situation: Situation, report: ActionReport): ConversationEvent[] {
  const { state, context } = situation;
  const action = stillRunning(state.running, context.at).find(({ actionId }) => actionId === report.actionId);
  if (!action?.toldToStop || report.status === 'running') return [{ type: 'ActionReported', data: report }];
  // We say "stopped" only now that it is true.
  const reply = phrase(situation, report.status === 'cancelled' ? 'stopped' : 'already_finished');
  return [{ type: 'ActionReported', data: { ...report, reply } }];
}

export function reset({ state: { question, list } }: Situation): ConversationEvent[] {
  const events = endQuestion(question, 'reset');
  if (list) events.push({ type: 'ListDropped', data: { listId: list.listId, reason: 'reset' } });
  return [...events, { type: 'SessionReset', data: {} }];
}

export function giveFeedback({ state }: Situation, data: Feedback): ConversationEvent[] {
  if (data.turn < 1 || data.turn > state.turn) {
    throw new InvalidCommand('turn', `is ${data.turn}, but the session has had ${state.turn} so far`);
  }
  return [{ type: 'FeedbackGiven', data }];
}
