import type { CallScript, Expectation, Option, Screen, Write } from '@whichone/contract';
import { type CallResult, findEvent, settingsOf } from '@whichone/conversation';
import type { Entry } from '../journal.js';

/** A step as a scenario file has it. */
export type WrittenStep = Readonly<Record<string, unknown>>;

/** Feedback has no step, since it changes nothing, and the log has a change of tags as one of configuration. */
export function stepOf({ type, body }: Write): WrittenStep | undefined {
  switch (type) {
    case 'say': {
      const { text, messageId, screen, ...beside } = body;
      const onScreen = screen && widgetsOf(screen);
      return { say: text, ...beside, onScreen, focus: screen?.activeWidgetId };
    }
    case 'click':
      return { click: body.optionId, in: body.listId };
    case 'showOptions': {
      const { options, listId, messageId, ...beside } = body;
      return { show: options.map(inBrief), as: listId, ...beside };
    }
    case 'setScreen':
      return { screen: widgetsOf(body), focus: body.activeWidgetId };
    case 'reportAction':
      return { action: body };
    case 'recordReply': {
      const { text, messageId, options, ...beside } = body;
      return { host: { text, ...beside, options: options?.map(inBrief) } };
    }
    case 'configure':
      return { config: body };
    case 'reset':
      return { reset: true };
    case 'changeTags':
    case 'giveFeedback':
      return undefined;
  }
}

function inBrief(option: Option): Option | string {
  return option.id === option.label && Object.keys(option).length === 2 ? option.label : option;
}

function widgetsOf({ widgets }: Screen): object {
  const brief = widgets.map((widget) => ({ ...widget, options: widget.options.map(inBrief) }));
  // An object puts keys such as "2024" first, and the widgets' order counts.
  const canBeKeys = widgets.every(
    ({ id, label, options, ...traits }) =>
      id === label && !/^\d+$/.test(label) && Object.keys(traits).length === 0,
  );
  return canBeKeys ? Object.fromEntries(brief.map(({ label, options }) => [label, options])) : brief;
}

export function scriptOf(result: CallResult): CallScript {
  switch (result.kind) {
    case 'selected':
      return result.index + 1;
    case 'need_more_info':
    case 'not_a_choice':
      return result.kind;
    case 'timed_out':
      return 'timeout';
    case 'failed':
      return 'error';
    case 'abandoned':
      return result.overtaken ? 'superseded' : 'abandoned';
    case 'superseded':
      return result.by === 'stop' ? 'stopped' : 'superseded';
  }
}

/** The outcome of the turn that `entry` completes. Replies and rules are left out: they may change harmlessly. */
export function expectationOf(entry: Entry): Expectation | undefined {
  const outcome = findEvent(entry.events, 'TurnCompleted')?.outcome;
  const namesOf = (options: readonly Option[]): string[] => options.map((option) => nameOf(option, entry));
  switch (outcome?.kind) {
    case undefined:
      return undefined;
    case 'select':
      return {
        select: nameOf(outcome.option, entry),
        source: outcome.source,
        via: outcome.via,
        rest: outcome.rest,
      };
    case 'select_many':
      return { selectMany: namesOf(outcome.options), source: outcome.source, rest: outcome.rest };
    case 'execute': {
      const { capability, target } = outcome.action;
      return {
        execute: nameOf(target, entry),
        ...(capability !== 'open' && { capability }),
        rest: outcome.rest,
      };
    }
    case 'show':
      return { kind: 'show', pills: entry.after.list?.options.map(({ label }) => label) };
    case 'ask':
      return { ask: outcome.reason };
    case 'stop':
      return { stop: outcome.scope, actionId: outcome.actionId, rest: outcome.rest };
    case 'pass':
      return {
        pass: outcome.reason,
        about: outcome.about && nameOf(outcome.about, entry),
        question: outcome.question,
        candidates: outcome.candidates && namesOf(outcome.candidates),
        mentions: outcome.mentions && outcome.mentions.length > 1 ? namesOf(outcome.mentions) : undefined,
      };
    default:
      return { kind: outcome?.kind };
  }
}

/** The label, unless another option could answer to it too. */
export function nameOf({ id, label }: Option, { after, context }: Entry): string {
  const { list, widgets } = after;
  const lists = [
    list?.options ?? [],
    settingsOf(after, context.defaults).catalog,
    ...widgets.map((w) => w.options),
  ];
  const isShared = lists.some((options) => options.some((other) => other.label === label && other.id !== id));
  return isShared ? id : label;
}
