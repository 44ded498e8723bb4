import { Pattern } from '../text/pattern.js';
import { anyOf } from '../text/pattern-syntax.js';
import { CLOSER, GOOD, LEAD_IN, OPENER, WISH } from './courtesy.js';
import {
  ARTICLE,
  AUXILIARY,
  KIND,
  KINDS,
  MODAL,
  OPTION_NOUN,
  OPTIONS_NOUN,
  PREPOSITION,
  PRONOUN,
} from './words.js';

/* Speaking of a list as a whole: returning to it, naming it, turning it down. */

const EARLIER = anyOf('previous, earlier, last, original, old, prior, same');
const FROM_BEFORE = anyOf(`
  from? (before|earlier), from (a (moment|minute) ago|last time|above),
  (that? (you|we|i) just? (showed|gave|had|offered|listed|saw) (me|us)?) (before|earlier)?`);
const LIST_NOUN = `(list|menu|selection|${OPTIONS_NOUN})`;
const THE_LIST = `
  ((the|that|those|these|this|my|your|our)? ${EARLIER}? ${LIST_NOUN} (list|
    of ${OPTIONS_NOUN})? ${FROM_BEFORE}?)`;
const SHOW = anyOf('(show|give|tell) (me|us)?, see, view, display, list, open, have, get, (bring|pull) up');
const GO_BACK = anyOf('(go|get|head|come|jump|switch|move|going|(take|bring) (me|us))? back, return');
const BEFORE_CUE = `
  ${LEAD_IN} ((not (that|this|it) one?|wrong one|that is (wrong|not it)|never mind that?|forget (it|
    that)) ${LEAD_IN})?`;

export const RETURN = {
  /** Says which list, so that anything may follow. */
  full: new Pattern(`${BEFORE_CUE} (
    ${GO_BACK} (to|and (see|show me?)) (${THE_LIST}|choosing|picking|where (we|i) (were|was|left off)|
      what (we|i) (were|was) (doing|looking at)|what you (showed|gave|offered) me?|before) again?,
    (continue|resume|reopen|restore|repeat|redisplay|revisit|bring back|carry on) with? ${THE_LIST},
    (${SHOW}|${WISH}|what (are|were|was))? ${THE_LIST} (again|back|once more|one more time),
    (bring|put|pull) (${THE_LIST}|them|those) back up?, remind me (of|about|what)? ${THE_LIST} (were|are|
      was)?, ${SHOW} (them|those) again, (resume|continue) (choosing|picking|selecting),
    (${SHOW}|${WISH})? (the|that|those)? ${EARLIER} (list|menu|${OPTIONS_NOUN}),
    (${SHOW}|${WISH})? (the|that|those) (other (one|ones|option|options)|${LIST_NOUN}) ${FROM_BEFORE},
    (what|where) (were|was) ${THE_LIST}, where (were we|was i), (pick up|continue|resume) where (we|i) left off)`),
  /** A cue only if nothing follows, or a choice does. */
  short: new Pattern(`${BEFORE_CUE} (
    ${GO_BACK} (to (it|that|them|those))? again?, resume, ${SHOW} (the|those|my)? (options|choices),
    ${SHOW} (the|that) list, what are (the|my) (options|choices))`),
  /** A cue only while a list is held. */
  held: new Pattern(`${BEFORE_CUE} (reopen it, keep (choosing|picking), what were (they|those) again?)`),
  /** The list's name follows. */
  naming: new Pattern(`${BEFORE_CUE} ${GO_BACK} to`),
  /** Words that can be part of any list's name. */
  general: new Pattern(`(the|that|those|these|my|your|of|${EARLIER}|${LIST_NOUN}|${FROM_BEFORE}|again)+`),
  linking: new Pattern('(and|then)*'),
};

/** What a part of the screen is called, after its name: "the Recent widget". */
export const CONTAINER = new Pattern(
  'widget, panel, list, page, tab, screen, section, view, menu, app, window, pane, card, box, one',
);
export const INSIDE = new Pattern('(in|from|on|of|under|inside|within) (the|my|that)?');
export const THE_CHAT = new Pattern(`
  (in|from|on|of) (the|this|our|your)? (chat|conversation) (list|options|window)?,
  (in|from|on|of) your (list|options|message|suggestions),
  from (before|earlier|the (previous|earlier) (list|options)),
  that? you (showed|gave|listed|offered|suggested) me? (before|earlier)?`);
/** What is left of "the one in Recent". */
export const NO_CHOICE = new Pattern(`${LEAD_IN} ((the|that) ${OPTION_NOUN}|it is)? ${CLOSER}*`);
/** Between a verb and a target's name. */
export const BEFORE_TARGET = new Pattern('(me|us)? (up|to)? (the|my|our|a|an|some)?');
/** Between the target that is wanted and one that is not. */
export const CONTRAST = new Pattern('(not|instead of|rather than) (the|my)?');
export const BEFORE_BARE_TARGET = new Pattern(`${LEAD_IN} (${WISH}|see|(how|what) about)? (the|my|our)?`);
export const AFTER_TARGET = new Pattern(`(${CLOSER}|again|up)*`);

const THESE = `(${PRONOUN}|(the|these|those|your) (above|${OPTIONS_NOUN}|${KINDS}|two|three))`;
const ANY_OF_THESE = `
  (((any|either|all|both) one? of)? (them|those|these|(the|these|those|your) (above|${OPTIONS_NOUN}|
    ${KINDS}))|any|either|both)`;
const OFFERED = `(${OPTION_NOUN}|${OPTIONS_NOUN}|${KIND}|${KINDS})`;
/** The words of asking for more. With any other, a clause is a request of its own: "what else is due today?" */
const ASKING = anyOf(`
  ${OPENER}, ${CLOSER}, ${AUXILIARY}, ${MODAL}, ${ARTICLE}, ${PREPOSITION}, ${OFFERED}, ${WISH}, ${GOOD},
  i, me, we, us, you, it, there, any, what, which, got, find, search, look, check, show, give, get, see,
  try, go, let, suggest, recommend, offer, know, help, tell, hear, watch, list, load, available, playing,
  showing, rather, be, few, if, up, out`);

export const REJECTION = new Pattern(`
  ${OPENER}* (none|neither) (one|1)? (of ${THESE} ...|(is|are|work|works|fit|fits|sound|sounds|here|
    there) ...|${CLOSER}*),
  ${OPENER}* nothing (here|there|(in|on) (the|this|that) list|fits|matches|appeals) ...,
  ${OPENER}* nothing ${CLOSER}*,
  ${OPENER}* (i|we)? (am|do)? not really? (like|want|need|into|feeling|care for|fancy|interested in|keen on|
    a fan of)? ${ANY_OF_THESE} (ones|${CLOSER})*,
  ${OPENER}* (i am|we are)? not (so|really|that)? interested ${CLOSER}*,
  ${OPENER}* (i|we) have? already? (seen|saw|tried|read|watched|hate|dislike) ${ANY_OF_THESE}
    (all|both|already|before)*,
  ${OPENER}* (these|those|they|both) ${OFFERED}? all?
    ((are|do|will) not|are all? (wrong|bad|terrible|useless)) ...,
  ${OPENER}* (it|what i (want|need)|mine) is not (here|there|listed|(in|on) (the|this|that) list),
  ${ASKING}* ((what|anything|something|any thing|some thing|nothing|anyone|someone|somewhere|anywhere|
    other) (else|different|more)|
    (other|different|more|further|additional) _?
      (${OPTIONS_NOUN}|${KINDS})|(another|(a|any|some) (different|other)) _?
      ${OFFERED}|others|alternatives|(any|some) (other|more)|(show|give|see|load|find|search|have|got|there)
      (me|us)? some? more) ${ASKING}*,
  ${LEAD_IN} ((keep|continue) (searching|looking)|(search|look) again|more|next page?|another) ${CLOSER}*,
  ${LEAD_IN} ((skip|decline|reject) (it|this|that|them|these|those)?|pass (on (it|this|that|them|these|
    those))?) ${CLOSER}*`);
