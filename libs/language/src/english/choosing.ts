import { Pattern } from '../text/pattern.js';
import { PRAISE } from './after-mention.js';
import { WANTING } from './before-mention.js';
import { CLOSER, CORRECTION, LEAD_IN, NO_WORD, OPENER, POLITE } from './courtesy.js';
import { VERB } from './verbs.js';
import { ARTICLE, AUXILIARY, KIND, MODAL, NOUN, OPTION_NOUN, PREPOSITION, WH_WORD } from './words.js';

/* The clauses around a choice: corrections, questions and descriptions. */

/** Between two mentions that stand or fall together: "red or the green one". */
export const COORDINATOR = new Pattern(`${NOUN}? (or|and|nor|vs|versus|and also|or maybe) ${ARTICLE}?`);

/** "The last song" is more often the latest than the one at the end of our list. */
export const LATEST = new Pattern(`(last|final|top) (thing|${KIND})`);

/** Asks for something other than what was offered. */
export const AMENDS = new Pattern('instead, rather, change, not, (how|what) about, make (it|that)');

/** Starts a new clause where the comma was left out. */
export const NEW_CLAUSE = new Pattern('i, we, let, please, but, go (with|for)');
/** Makes what follows it in a clause something other than a wish: "if I take …", "tell her I want …". */
export const SUBORDINATES = new Pattern(`
  if, unless, whether, ${WH_WORD}, tell, ask, remind, said, say, says, text, email, wish,
  not (think|sure|know|say)`);

/** After a mention, this takes it back if another follows. */
export const CORRECTS = new Pattern(`${CORRECTION}, ${NO_WORD}, sorry, actually, oops, whoops`);
/** A clause that takes back what was said before it, whatever follows. */
export const RETRACTS = new Pattern(`
  ${POLITE}* (${NO_WORD}|wait|never mind|(scratch|forget|cancel) (that|it)|just kidding|jk|or? maybe? not|
    but? not (now|yet|really)|
    i changed my mind|hold on|i am not sure|not sure|but? maybe? later)+ ${POLITE}*,
  ${OPENER}* i (mean|meant) _ ...`);

/** A clause that asks to be told something. */
export const INQUIRY = new Pattern(`
  (${OPENER}|at|on|in|for)* ${WH_WORD},
  ${OPENER}* (${AUXILIARY} (i|we|you|it|there|they)|is|are|was|were|does|did|has|should),
  ${LEAD_IN} (tell (me|us)|know|let me know|find out|learn|describe|check|(i|i am|i was) (wonder|wondering|
    curious)|
    (give me|get|have)? (some|any)? more? (info|information|details|about) )`);
/** Opens like a question, and is a proposal. */
export const PROPOSAL = new Pattern(
  `${OPENER}* ((how|what) about|why not|why do not|is it possible to|check out)`,
);
export const MODAL_QUESTION = new Pattern(`${OPENER}* (${MODAL}|do|have)`);

/** Speaks of an option without naming it. */
export const DESCRIPTION = new Pattern(`
  ${LEAD_IN} (${WANTING}|${VERB} me?|go to|(it is|i am|i was|i did|i do)? not ${WANTING}?)? (
    (the|that) (_ _? _? _?)? ${OPTION_NOUN} (${CLOSER}|again)*,
    (the|that) (_ _? _?)? (${OPTION_NOUN}|ones)
      (${PREPOSITION}|that|which|where|who|whose|when|i|you|we|without|after|before|near|above|below|next to|
      <ing>|<ed>|${PRAISE}) ...,
    (the|that) one _ ..., one (with|about|that|where) _ ..., whichever _ ...)`);
/** Built like a description, and describes nothing. */
export const EMPTY_DESCRIPTION = new Pattern(
  `... (the|that) (other|wrong|same)? ${OPTION_NOUN} (${CLOSER}|again)*`,
);
