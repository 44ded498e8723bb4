import type { Rule } from '../turn/decision.js';
import { pass, passAsNewTopic } from '../turn/passing.js';

/** A command that the host has already run, or a text too long to be a reply to us. */
export const hostsBusiness: Rule = (heard) => {
  if (heard.handled) return passAsNewTopic(heard, 'pass.handled');
  return heard.message.isTooLong ? passAsNewTopic(heard, 'pass.long_message') : undefined;
};

/** "How many tickets?" "2" */
export const answerToHost: Rule = ({ state }) =>
  state.hostAwaitsAnswer ? pass('pass.answer', 'answer') : undefined;

/** "UNSUBSCRIBE" is for the carrier and the host, whatever is going on. */
export const optOut: Rule = (heard) =>
  heard.message.optsOut ? passAsNewTopic(heard, 'pass.opt_out') : undefined;

/** "what's the weather in Oslo?" */
export const newTopic: Rule = (heard) =>
  heard.message.changesTopic ? passAsNewTopic(heard, 'pass.new_topic') : undefined;
