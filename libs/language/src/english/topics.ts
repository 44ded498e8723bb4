import { Pattern } from '../text/pattern.js';
import { anyOf } from '../text/pattern-syntax.js';
import { CLOSER, LEAD_IN, OPENER, POLITE, REQUEST, WISH } from './courtesy.js';
import { CHOOSING_VERB } from './verbs.js';
import { ARTICLE, AUXILIARY, KIND, KINDS, MODAL, POSSESSIVE, PREPOSITION, WH_WORD } from './words.js';

const SUBJECT = anyOf('i, we, you, u, there, it, they, he, she, people, anyone, someone');

/** Opens a message that goes on about the options: "it has a blue cover", "I meant the cheap flight". */
export const DESCRIBES = new Pattern(`
  (${OPENER}|pretty sure|i am (pretty|fairly)? sure)* (
    (i know)? (it|this|that|they) (also|often|usually)? (is|was|has|had|are|were|does|can|contains|includes|
      uses|features|comes|takes|<ed>),
    (i (am|was|do|did)? not?)? (mean|meant|(thinking|talking|referring|refering) (of|about|to)),
    not (the|that|a), (did|does) not _, i (think|believe) the ${KIND} (is|was), was thinking, (has|
      had) (the|a|an), i (remember|recall) it),
  ${LEAD_IN} (${WISH}|${CHOOSING_VERB}) (the ${KIND} (that|with|about|by|from|where|which|<ed>)|(both|all|
    either|any) of (them|these|those))`);

/** Leaves the choice open without leaving the list: "something cheaper", "both", "you choose". */
export const STAYS = new Pattern(`
  ${LEAD_IN} (${WISH}|${CHOOSING_VERB})? (something _|you (choose|pick|decide)|surprise me|both|either one?|
    all|any|the _) ${CLOSER}*`);

/** Opens a clause that asks for something. */
export const ASKS = new Pattern(`
  (${OPENER}|${PREPOSITION})* (
    (what|how|why|who) _, ${WH_WORD} (${AUXILIARY}|${MODAL}|to), which _,
    (${AUXILIARY}|${MODAL}) (${SUBJECT}|${POSSESSIVE}|the|this|that|any), (do|does|did|will|would|should) _,
    any _, anything _, got any, (what|which) _ _? ${AUXILIARY},
    (is|are) _ _? _? (${PREPOSITION}|open|ok|safe|good) (<digits>|${POSSESSIVE})),
  are _ _ _, is _ (safe|ok|fine|good) _, ... how (many|much|long) _, ... (where|when|what) is it,
  ${OPENER}* (${REQUEST}|${WISH}|i (am|have|had|was|got|lost|forgot|do|did|can|just|<ed>)|please|
    ${CHOOSING_VERB}) _`);

/** An order with a verb that we do not know: "sound the alarm". */
export const ANY_ORDER = new Pattern(`${POLITE}* _ (the|an|me|up|down|off) _`);
/** A first word that cannot give an order. */
export const NO_ORDER = new Pattern(`
  ${POLITE}* (<ed>|<ing>|${AUXILIARY}|${PREPOSITION}|${ARTICLE}|it|not|where|when|like|and|or|made|set|told)`);

/** After a word that can be a verb or a noun, this shows a description: "set in Berlin", "made with rice". */
export const NOT_AN_OBJECT = new Pattern(
  'in, of, with, by, is, was, has, that, where, which, during, after, from',
);

/** Whoever speaks of themselves or to us has something of their own to say. */
export const PERSONAL = new Pattern('my, me, your, you, i, our, we');

export const COMPLAINT = new Pattern(`
  (is|are|was) (broken|down|stuck|frozen), (not|nothing is|stopped) (working|loading|work|load), keeps <ing>,
  crashed`);

/** An errand with no order in it: "timer for 10 minutes", "a room needs to be booked", "hall lights off". */
export const ERRAND = new Pattern(`
  (alarm|timer|reminder|reservation|reservations|appointment|table) (for|at) (<digits>|two|three|four|noon),
  (need|needs|has|have) to be (made|booked|reserved|sent|paid|ordered|changed|cancelled|canceled),
  (light|lights|alarm|heating) (on|off)`);

/** A search with no verb: "recipes for soup", "comedy films would be nice". */
export const SEARCH = new Pattern(`
  ${OPENER}* (_ _? _? ${KINDS} (${PREPOSITION}|<ed>|${AUXILIARY}|${MODAL}) ...|(${KINDS}|recipe|directions|
    weather|news|info|information) (for|in|near|about|to|on) ...)`);

export const SMALL_TALK = new Pattern(`
  ${POLITE}* (hi|hello|hey|good (morning|afternoon|evening|night)|bye|goodbye|see you later?|help|thanks|
    thank you|agent|human|operator|representative) (there|again|${POLITE})*`);
