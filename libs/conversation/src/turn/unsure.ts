import type { AskReason, ConversationEvent, Option } from '@whichone/contract';
import { precededBy, type Ruling } from './decision.js';
import { pass, pauseActiveList } from './passing.js';
import type { Situation } from './situation.js';

/** Events that only prepare for the answer to a question. */
const OF_A_QUESTION: readonly ConversationEvent['type'][] = [
  'QuestionAsked',
  'MultiListAmbiguityPromptShown',
];

/** A host with a language model asks better than we do, and we cannot ask in a language that has no pack. */
export function withoutNeedlessQuestion(situation: Situation, ruling: Ruling): Ruling {
  const { settings, reader } = situation;
  const { outcome, events, isDemanded, candidates, about, corrects, questionEnd } = ruling;
  const mayAsk = settings.policy.whenUnsure === 'ask' && reader.hasPack;
  if (outcome.kind !== 'ask' || mayAsk || isDemanded) return ruling;

  const kept = events.filter(
    (event) =>
      !OF_A_QUESTION.includes(event.type) &&
      !(event.type === 'ListResumed' && event.data.reason !== 'return_cue'),
  );
  return {
    ...precededBy(kept, passAsUnsure(situation, { question: outcome.reason, candidates, about })),
    corrects,
    questionEnd: questionEnd === 'none' ? undefined : questionEnd,
  };
}

interface Doubt {
  readonly question?: AskReason | undefined;
  readonly candidates?: readonly Option[] | undefined;
  readonly about?: Option | undefined;
}

/** The host will now ask in its own words, so the list is paused. */
export function passAsUnsure(situation: Situation, { question, candidates, about }: Doubt = {}): Ruling {
  const { chatList } = situation;
  const { rule, outcome } = pass('pass.unsure', 'unsure', about);
  // It may offer only these, and "the second one" would then count among them.
  const isNarrowed =
    candidates &&
    candidates.length > 1 &&
    candidates.length < (chatList?.options.length ?? 0) &&
    candidates.every((option) => chatList?.options.includes(option));
  return {
    rule,
    outcome: { ...outcome, ...(question && { question }), ...(candidates && { candidates }) },
    events: [
      ...pauseActiveList(situation, 'unsure'),
      ...(chatList && isNarrowed ? [{ type: 'OrderLost', data: { listId: chatList.listId } } as const] : []),
    ],
  };
}
