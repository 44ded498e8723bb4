import type { Action, ConversationEvent, EventData, Option, Source, Via } from '@whichone/contract';
import { actionOn } from '../capabilities.js';
import { phrase } from '../wording.js';
import { ask, openQuestion } from './asking.js';
import type { Verdict } from './decision.js';
import { isStale, isWidget, type List } from './lists.js';
import { pass, pauseActiveList } from './passing.js';
import type { Situation } from './situation.js';

export interface Pick {
  readonly list: List;
  readonly option: Option;
  readonly via: Via;
  readonly verb?: string | undefined;
}

/** Every choice by text ends here, so none escapes the checks for a stale list and a risky option. */
export function select(situation: Situation, pick: Pick): Verdict {
  if (isStale(situation, pick.list.listId)) return ask(situation, 'stale_list');
  const selection = selectForCertain(situation, pick);
  return pick.option.confirm && selection.outcome.kind === 'select' ? confirm(situation, pick) : selection;
}

export function confirm(situation: Situation, { list, option, verb }: Omit<Pick, 'via'>): Verdict {
  return openQuestion(
    situation,
    { reason: 'confirm_selection', listId: list.listId, optionId: option.id, ...(verb && { verb }) },
    { label: option.label },
  );
}

/** Selects what the user clicked or confirmed. */
export function selectForCertain(situation: Situation, pick: Pick): Verdict {
  const { list, option, via, verb } = pick;
  const { listId } = list;
  const isFromCatalog = !isWidget(list) && situation.chatList?.origin === 'catalog';
  const action = isFromCatalog ? catalogAction(situation, pick) : undefined;
  if (isFromCatalog && verb && !action) return pass('pass.unsupported_verb', 'new_topic', option);

  const source = sourceOf(list);
  const actionId = situation.context.commandId;
  const events: ConversationEvent[] = [];
  if (via === 'position') {
    events.push({ type: 'OrdinalResolved', data: { listId, position: list.options.indexOf(option) + 1 } });
  }
  events.push({ type: 'OptionSelected', data: { listId, optionId: option.id, source, via } });
  return {
    rule: `select.${via}`,
    outcome: {
      kind: 'select',
      actionId,
      listId,
      option,
      source,
      via,
      ...(verb && { verb }),
      ...(action && { action }),
    },
    reply: action && announce(situation, action),
    events,
  };
}

export function execute(situation: Situation, rule: string, action: Action): Verdict {
  return action.target.confirm
    ? openQuestion(situation, { reason: 'confirm_selection', action }, { label: action.target.label })
    : executeForCertain(situation, rule, action);
}

export function executeForCertain(situation: Situation, rule: string, action: Action): Verdict {
  return {
    rule,
    outcome: { kind: 'execute', actionId: situation.context.commandId, action },
    reply: announce(situation, action),
    events: pauseActiveList(situation, 'interrupt'),
  };
}

export function showAgain({ settings }: Situation, rule: string, { listId }: List): Verdict {
  return {
    rule,
    outcome: { kind: 'show', listId, resumed: true },
    reply: phrase(settings.wording, 'show_again'),
    events: [],
  };
}

export function replaceList({ state }: Situation, list: EventData['OptionsShown']): ConversationEvent[] {
  const shown = { type: 'OptionsShown', data: list } as const;
  if (!state.list) return [shown];
  return [{ type: 'ListDropped', data: { listId: state.list.listId, reason: 'replaced' } }, shown];
}

/** With no verb of its own, a pick finishes the command that showed the list: "explain links", "the second". */
function catalogAction({ chatList, settings }: Situation, { option, verb }: Pick): Action | undefined {
  const capability = verb ? undefined : chatList?.capability;
  return capability ? { capability, target: option } : actionOn(settings.capabilities, option, verb);
}

function announce({ settings }: Situation, { capability, target }: Action): string | undefined {
  return capability === 'open' ? phrase(settings.wording, 'opening', { label: target.label }) : undefined;
}

function sourceOf(list: List): Source {
  if (isWidget(list)) return 'widget';
  // A click or a yes can reach a list that has lapsed or was closed, and leaves it soft-active.
  return list.status === 'active' || list.status === 'paused' ? list.status : 'soft_active';
}
