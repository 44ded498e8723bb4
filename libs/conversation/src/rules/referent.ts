import type { Action, Option } from '@whichone/contract';
import type { Reference } from '@whichone/language';
import { actionOn } from '../capabilities.js';
import { execute } from '../turn/acting.js';
import { askUnlessHostHasFloor, askWhichReferent } from '../turn/asking.js';
import type { Decision, Rule, Ruling } from '../turn/decision.js';
import { activeListOf } from '../turn/lists.js';
import { leaveToHost, passAsNewTopic } from '../turn/passing.js';
import { referToModel } from '../turn/referring.js';
import type { Situation } from '../turn/situation.js';
import { verbBlanks } from '../wording.js';
import { selectTheOnlyOption } from './selection.js';

/** "open it", "do that again" */
export const referent: Rule = (heard) => {
  const { reference } = heard.message;
  if (!reference) return undefined;
  const list = activeListOf(heard);
  if (list && reference.kind === 'it') {
    // "Book it" is about whatever the host has just written of.
    return list.isUnordered || (heard.state.hostSpokeLast && list.options.length > 1)
      ? leaveToHost(heard)
      : selectTheOnlyOption(heard, list, { verb: reference.verb });
  }

  const { referents, floor } = heard.state;
  const [newest] = referents;
  if (!newest) return askForSlot(heard, reference);
  if (floor && (newest.reported ?? -1) < floor.began) return leaveToHost(heard, newest.target);
  return reference.kind === 'it' ? applyVerb(heard, newest.target, reference.verb) : repeat(heard, reference);
};

/** What "again" could repeat, newest first. With a verb, that is done in place of what was done before. */
export function repeatableActions({ state, settings }: Situation, verb: string | undefined): Action[] {
  return state.referents.flatMap(({ target, capability }) => {
    if (capability === undefined) return [];
    return verb === undefined
      ? { capability, target }
      : (actionOn(settings.capabilities, target, verb) ?? []);
  });
}

function askForSlot(situation: Situation, { kind, verbAsTyped: verb }: Reference): Ruling {
  if (kind === 'it' && verb === undefined) return askUnlessHostHasFloor(situation, 'no_list');
  return askUnlessHostHasFloor(
    situation,
    'missing_slot',
    verbBlanks(verb ?? situation.reader.reply('general_verb')),
  );
}

function applyVerb(situation: Situation, target: Option, verb: string | undefined): Ruling {
  if (verb === undefined) return passAsNewTopic(situation, 'pass.referent', target);
  const action = actionOn(situation.settings.capabilities, target, verb);
  return action
    ? execute(situation, 'execute.referent', action)
    : passAsNewTopic(situation, 'pass.unsupported_verb', target);
}

function repeat(situation: Situation, { verb, isDescribed }: Reference): Decision {
  const actions = repeatableActions(situation, verb);
  const [action, another] = actions;
  if (!action) return passAsNewTopic(situation, 'pass.referent', situation.state.referents[0]?.target);
  if (!isDescribed)
    return another ? askWhichReferent(situation, actions) : execute(situation, 'execute.again', action);

  const candidateIds = actions.map(({ target }) => target.id);
  const referral = referToModel(situation, { set: 'recent_referents', candidateIds, ...(verb && { verb }) });
  return referral ?? askWhichReferent(situation, actions);
}
