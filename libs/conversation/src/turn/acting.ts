import type { Action, ConversationEvent, EventData, Option, Source, Via } from '@whichone/contract';
import { actionOn, verbsOf } from '../capabilities.js';
import { phrase } from '../wording.js';
import { ask, openQuestion, pillsIdOf } from './asking.js';
import type { Ruling } from './decision.js';
import { isStale, isWidget, type List } from './lists.js';
import { pass, passAbout, pauseActiveList } from './passing.js';
import type { Situation } from './situation.js';

/** What a message says besides which option it means. */
export interface Riders {
  readonly verb?: string | undefined;
  readonly rest?: string | undefined;
}

export interface Pick extends Riders {
  readonly list: List;
  /** One, or on a list with `multiple` more. */
  readonly options: readonly Option[];
  readonly via: Via;
}

/** Every choice by text ends here, so none escapes the checks for a stale list, a foreign verb and a risky option. */
export function select(situation: Situation, pick: Pick): Ruling {
  const { list, options } = pick;
  if (isStale(situation, list.listId)) return ask(situation, 'stale_list');
  if (!takesVerb(situation, pick)) return passAbout('pass.unsupported_verb', 'new_topic', options);
  const selection = selectForCertain(situation, pick);
  const isRisky = selection.outcome.kind !== 'pass' && options.some(({ confirm: isMarked }) => isMarked);
  return isRisky ? { ...confirm(situation, pick), isDemanded: true } : selection;
}

/** "Did you mean Ibis?" */
export function confirm(situation: Situation, pick: Omit<Pick, 'via'>): Ruling {
  const { list, options, verb, rest } = pick;
  if (!takesVerb(situation, pick)) return passAbout('pass.unsupported_verb', 'new_topic', options);
  const [optionId = '', ...otherOptionIds] = options.map(({ id }) => id);
  const question = openQuestion(
    situation,
    {
      reason: 'confirm_selection',
      pillsId: pillsIdOf(situation),
      listId: list.listId,
      ...(list.isEarlier && { shownIn: list.shownIn }),
      optionId,
      ...(otherOptionIds.length > 0 && { otherOptionIds }),
      ...(verb && { verb }),
      ...(rest && { rest }),
    },
    {
      label: situation.reader.join(
        options.map(({ label }) => label),
        'conjunction',
      ),
    },
  );
  return { ...question, candidates: options, about: options.length === 1 ? options[0] : undefined };
}

/** A host with a language model would rather get "remove the second one" than a selection that it did not foresee. */
function takesVerb({ settings }: Situation, { list, verb }: Omit<Pick, 'via'>): boolean {
  const own = list.verbs ?? (settings.policy.whenUnsure === 'pass' ? [] : undefined);
  return verb === undefined || !own || own.includes(verb) || verbsOf(settings.capabilities).includes(verb);
}

/** Selects what the user clicked or confirmed. */
export function selectForCertain(situation: Situation, pick: Pick): Ruling {
  const { list, options, via, verb, rest } = pick;
  const { listId } = list;
  const [option, another] = options;
  const action = list.origin === 'catalog' && option ? catalogAction(situation, pick, option) : undefined;
  if (list.origin === 'catalog' && verb && !action) return pass('pass.unsupported_verb', 'new_topic', option);

  const source = sourceOf(list);
  const events: ConversationEvent[] = [];
  for (const each of options) {
    if (via === 'position')
      events.push({ type: 'OrdinalResolved', data: { listId, position: list.options.indexOf(each) + 1 } });
    events.push({ type: 'OptionSelected', data: { listId, optionId: each.id, source, via } });
  }
  const chosen = {
    actionId: situation.context.commandId,
    listId,
    source,
    via,
    ...(verb && { verb }),
    ...(rest && { rest }),
  };
  return {
    rule: `select.${via}`,
    outcome:
      option && !another
        ? { kind: 'select', ...chosen, option, ...(action && { action }) }
        : { kind: 'select_many', ...chosen, options },
    reply: action && announce(situation, action),
    events,
  };
}

export function execute(situation: Situation, rule: string, action: Action, rest?: string): Ruling {
  return action.target.confirm
    ? { ...confirmAction(situation, action, rest), isDemanded: true }
    : executeForCertain(situation, rule, action, rest);
}

export function confirmAction(situation: Situation, action: Action, rest?: string): Ruling {
  const { target } = action;
  const question = {
    reason: 'confirm_selection',
    pillsId: pillsIdOf(situation),
    action,
    ...(rest && { rest }),
  } as const;
  return {
    ...openQuestion(situation, question, { label: target.label }),
    candidates: [target],
    about: target,
  };
}

export function executeForCertain(situation: Situation, rule: string, action: Action, rest?: string): Ruling {
  return {
    rule,
    outcome: { kind: 'execute', actionId: situation.context.commandId, action, ...(rest && { rest }) },
    reply: announce(situation, action),
    events: pauseActiveList(situation, 'interrupt'),
  };
}

export function showAgain(situation: Situation, rule: string, { listId }: List): Ruling {
  return {
    rule,
    outcome: { kind: 'show', listId, resumed: true },
    reply: phrase(situation, 'show_again'),
    events: [],
  };
}

export function replaceList({ state }: Situation, list: EventData['OptionsShown']): ConversationEvent[] {
  const shown = { type: 'OptionsShown', data: list } as const;
  if (!state.list) return [shown];
  return [{ type: 'ListDropped', data: { listId: state.list.listId, reason: 'replaced' } }, shown];
}

/** With no verb of its own, a pick finishes the command that showed the list: "explain links", "the second". */
function catalogAction({ settings }: Situation, { list, verb }: Pick, target: Option): Action | undefined {
  const capability = verb ? undefined : list.capability;
  return capability ? { capability, target } : actionOn(settings.capabilities, target, verb);
}

function announce(situation: Situation, { capability, target }: Action): string | undefined {
  return capability === 'open' ? phrase(situation, 'opening', { label: target.label }) : undefined;
}

function sourceOf(list: List): Source {
  if (list.isEarlier) return 'earlier';
  if (isWidget(list)) return 'widget';
  // A click or a yes can reach a list that has lapsed or was closed, and leaves it soft-active.
  return list.status === 'active' || list.status === 'paused' ? list.status : 'soft_active';
}
