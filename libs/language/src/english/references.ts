import { Pattern } from '../text/pattern.js';
import { anyOf } from '../text/pattern-syntax.js';
import { CLOSER, LEAD_IN, NO_WORD, POLITE } from './courtesy.js';
import { CHOOSING_VERB } from './verbs.js';

/** Unlike "that", it can only be an object. */
export const PLAIN_IT = 'it';

const IT = anyOf('it, (that|this) (one|option|item)?');
const AGAIN = anyOf('again, once (more|again), one more time, another time, a second time');

export const AFTER_VERB = {
  it: new Pattern(`me? ${IT} (up|out|back up|to (me|us))? ${AGAIN}? ${CLOSER}*`),
  again: new Pattern(`(the same (one|thing)?)? ${AGAIN} ${CLOSER}*`),
  describedAgain: new Pattern(
    `me? (the|that) (_ _? _?)? (one|thing|option|item|panel) ... ${AGAIN} ${CLOSER}*`,
  ),
};

export const BARE_IT = new Pattern(
  `${LEAD_IN} ((i|we) (want|would (like|prefer)|prefer)|(i|we)? ${CHOOSING_VERB})? ${IT} ${CLOSER}*`,
);

const LAST_ACTION = `(${IT}|(the|my|that|this) (last|previous|same)? (one|action|thing|command|step))`;

/** With no verb, a greeting is no lead-in: "hello again" and "thanks again" ask for nothing. */
export const BARE_AGAIN = new Pattern(`(
  (ok|yes|please|and|now|just)* (the? same (thing|one)?|${IT})? ${AGAIN},
  (ok|please|and|now)* the? same as (before|last time),
  ${LEAD_IN} (
    (do|try|run|execute|perform) (${LAST_ACTION}|the same|what you just? did)? ${AGAIN}, do the same thing?,
    (repeat|redo|retry|rerun) ${LAST_ACTION}? ${AGAIN}?)
) ${CLOSER}*`);

export const DESCRIBED_AGAIN = new Pattern(
  `${LEAD_IN} do? (the|that) (_ _? _?)? (one|thing) ... ${AGAIN} ${CLOSER}*`,
);

/** "No, I can do it" and "skip it" turn something down, so "it" must not select. */
export const DECLINES = new Pattern(`
  ${POLITE}* ${NO_WORD}, (sorry|actually) ${LEAD_IN} (change|switch|make),
  ${LEAD_IN} (skip|ignore|decline|deny|refuse|consider|ponder|postpone|delay|defer|hold|reject|dismiss|leave|
    forget|hate|dislike|doubt|screw|damn|darn|dang)`);
