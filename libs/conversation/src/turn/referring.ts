import type { ModelCall } from '@whichone/contract';
import type { Message } from '@whichone/language';
import { ask, miss } from './asking.js';
import type { Decision, Referral } from './decision.js';
import { isStale, isWidget, type List } from './lists.js';
import type { Situation } from './situation.js';

type Enquiry = Pick<ModelCall, 'set' | 'listId' | 'candidateIds' | 'verb' | 'earlierText'>;

/** Nothing if no model is configured. */
export function referToModel({ context }: Situation, enquiry: Enquiry): Referral | undefined {
  const { model, commandId, at } = context;
  if (!model) return undefined;
  const call = {
    callId: commandId,
    deadline: new Date(Date.parse(at) + model.timeoutMs).toISOString(),
    ...enquiry,
    provider: model.provider,
    model: model.name,
    promptVersion: model.promptVersion,
  };
  return { call, events: [] };
}

/** The message is meant for `list`, but the rules cannot tell which option: the model may, or the user. */
export function referOrAsk(
  situation: Situation,
  list: List,
  { verb, hasReservation }: Message,
  earlierText?: string,
): Decision {
  if (isStale(situation, list.listId)) return ask(situation, 'stale_list');
  // The model decides which, never whether: "the warm one is too dear" describes an option too.
  if (hasReservation) return miss(situation, list, 'which_option');
  const referral = referToModel(situation, {
    set: isWidget(list) ? 'widget_options' : 'active_options',
    listId: list.listId,
    candidateIds: list.options.map(({ id }) => id),
    ...(verb && { verb }),
    ...(earlierText && { earlierText }),
  });
  return referral ?? miss(situation, list, 'which_option');
}
