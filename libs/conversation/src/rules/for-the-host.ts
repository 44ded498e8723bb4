import type { Rule } from '../turn/decision.js';
import { activeListOf } from '../turn/lists.js';
import { pass, passAsNewTopic } from '../turn/passing.js';

export const MAX_REPLY_LENGTH = 1000;

/** A command that the host has already run, or a text too long to be a reply to us. */
export const hostsBusiness: Rule = (heard) => {
  if (heard.handled) return passAsNewTopic(heard, 'pass.handled');
  return heard.text.trim().length > MAX_REPLY_LENGTH ? passAsNewTopic(heard, 'pass.long_message') : undefined;
};

/** "How many tickets?" "2" */
export const answerToHost: Rule = ({ state }) =>
  state.hostAwaitsAnswer ? pass('pass.answer', 'answer') : undefined;

/** "what's the weather in Oslo?" */
export const newTopic: Rule = (heard) => {
  const { message } = heard;
  const options = activeListOf(heard)?.options;
  // With no list active, the fallback passes all but descriptions, so only those need a look.
  if (!options && !message.isDescription) return undefined;
  if (!message.changesTopic(options ?? [])) return undefined;
  // "Email Ana the Hiring Plan" chooses nothing, but the host will want to know which plan that is.
  return passAsNewTopic(heard, 'pass.new_topic', options?.[message.mentions(options) ?? -1]);
};
