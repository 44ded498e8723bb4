import { Pattern } from '../text/pattern.js';
import { anyOf } from '../text/pattern-syntax.js';
import { CLOSER, LEAD_IN, NO_WORD, POLITE, WISH } from './courtesy.js';
import { CHOOSING_VERB } from './verbs.js';

const IT = anyOf('it, (that|this) (one|option|item)?');
const AGAIN = anyOf('again, once (more|again), one more time, another time, a second time');

export const AFTER_VERB = {
  it: new Pattern(`me? ${IT} (up|out|back up)? ${AGAIN}? ${CLOSER}*`),
  again: new Pattern(`(the same (one|thing)?)? ${AGAIN} ${CLOSER}*`),
  describedAgain: new Pattern(
    `me? (the|that) (_ _? _?)? (one|thing|option|item|panel) ... ${AGAIN} ${CLOSER}*`,
  ),
};

export const BARE_IT = new Pattern(`${LEAD_IN} (${WISH}|${CHOOSING_VERB})? ${IT} ${CLOSER}*`);

export const BARE_AGAIN = new Pattern(`${LEAD_IN} (
  ((do|try) ${IT}?|do? the? same thing?|${IT})? ${AGAIN}, (repeat|redo|retry|rerun) (${IT}|(the|my|that) last (one|action|thing|command|step))? ${AGAIN}?,
  do the same thing?, the? same as (before|last time), do (the last (one|thing)|what you just? did) ${AGAIN}) ${CLOSER}*`);

export const DESCRIBED_AGAIN = new Pattern(
  `${LEAD_IN} do? (the|that) (_ _? _?)? (one|thing) ... ${AGAIN} ${CLOSER}*`,
);

/** "No, I can do it" and "skip it" turn something down, so "it" must not select. */
export const DECLINES = new Pattern(`
  ${POLITE}* ${NO_WORD}, ${LEAD_IN} (skip|ignore|decline|reject|dismiss|leave|forget|hate|dislike|doubt|screw|damn|darn|dang)`);
