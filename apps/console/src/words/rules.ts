import { lookUp } from './look-up.js';

/** Why each rule applies, for someone who has not read the manual. */
const REASONS = {
  'select.position': 'The message is a position, and one list had the best claim to it.',
  'select.badge': 'The message is the letter shown beside one option.',
  'select.label': 'The message names one option, and fits no other as well.',
  'select.repair': 'The user turned down their last pick, and only one other option was left.',
  'select.confirmation': 'The user agreed, and only one option was on the table.',
  'select.click': 'A click leaves nothing to interpret.',
  'select.llm': 'No rule could tell which option was described, so the model was shown the candidates.',

  'execute.catalog': 'The message names exactly one thing in the host’s catalog.',
  'execute.referent': '“It” means the thing that was used most recently.',
  'execute.again': 'The user asked for a repeat, and it was clear of what.',
  'execute.confirmation': 'The target needs a yes, and the user gave one.',
  'execute.llm': 'The user described something that they did before, and the model picked it out.',

  'show.catalog': 'Several things in the catalog fit the message, so the user gets to choose.',
  'show.return_cue': 'The user asked to go back to the list, which makes it active again.',
  'show.keep_choosing': 'Asked whether to cancel, the user chose to carry on.',

  'ask.confirm_stop': 'A bare “stop” might not mean the list, so the list stays until the user confirms.',
  'ask.confirm_selection': 'The option needs a yes, or the user only said what they do not want.',
  'ask.no_list': 'The message points into a list, but none is on offer.',
  'ask.list_paused': 'The list was interrupted, and now takes a request to go back before it selects.',
  'ask.list_closed': 'The message points into a list that the user has closed.',
  'ask.which_list':
    'The message fits more than one open list, and none has the focus. A pick would be a guess.',
  'ask.what_instead': 'The user said that something was wrong, but there is no open choice to correct.',
  'ask.missing_slot': 'The message says what to do, but nothing has been used that “it” could mean.',
  'ask.which_option': 'The message seems meant for the list, but does not single out one option.',
  'ask.which_referent': 'Several recent actions could be the one to repeat.',
  'ask.repair': 'The user said that something was wrong, but not what they want instead.',
  'ask.hesitation': 'The user is still thinking, so the options stay as they are.',
  'ask.noise': 'The message has no words that could be read as a choice or a request.',
  'ask.out_of_range': 'The position is past the end of the list.',
  'ask.stale_list': 'The user was looking at options that have since been replaced.',

  'stop.execution': 'A stop goes to the nearest thing that can be stopped: here, an action that was running.',
  'stop.model_call': 'The model was still thinking about the last message, so its call was aborted.',
  'stop.list': 'The user clearly wants out of the choice, so the list or question is closed.',
  'stop.none': 'Nothing was running and no choice was open.',
  'stop.repeat': 'The user had only just stopped, so there is nothing more to cancel.',

  'pass.new_topic': 'The message is a request of its own, not a choice. An active list is paused, not lost.',
  'pass.question': 'The user is asking about an option, which is not choosing it.',
  'pass.answer': 'The host had just asked a question of its own, and this is the answer.',
  'pass.rejected': 'The user turned the whole list down, so it is closed.',
  'pass.unresolved': 'A third question in a row would trap the user, so the list is paused instead.',
  'pass.host_floor': 'The host spoke last, so this may answer something that Whichone cannot see.',
  'pass.handled': 'The host had already run this message as a command.',
  'pass.long_message': 'The message is too long to be a reply to a list.',
  'pass.referent': 'The message leans on something used earlier, but gives nothing to execute.',
  'pass.unsupported_verb': 'The target is clear, but it does not support what was asked.',

  superseded: 'A newer message or a changed list arrived while the model was thinking.',
};

export const KNOWN_RULES = Object.keys(REASONS);

/** Nothing for a rule from a later release: its name and the outcome are still shown. */
export const explainRule = (rule: string): string | undefined => lookUp(REASONS, rule);
