import { Pattern } from '../text/pattern.js';
import { anyOf, wordsOf } from '../text/pattern-syntax.js';
import { LEAD_IN } from './courtesy.js';

/** Verbs that choose and ask for nothing more. */
export const CHOOSING_VERB = anyOf(`
  pick, picked, choose, chose, select, selected, take, have, get (me|us)?, do,
  (go|come) (and|to)? (see|watch), catch, meet with?, consult, eat, stream, try, try out, use, see, watch,
  hear, keep, grab,
  accept, confirm, click on?, tap on?, press, (go|going|went) (with|for), go ahead with,
  (stick|proceed|continue|start) with,
  (settle|opt|vote|try|shoot|aim|plan) (for|on), agree (with|to|on), give (me|us)?, check out, look at,
  listen to, attend, visit, say, goes with, lock in, doing, using,
  decide on, (upgrade|downgrade|switch) (me|us)? to, subscribe to, sign up for, roll with,
  (sign|put) me (up|down) for, seeing, watching, taking, trying, having, getting, choosing`);

export const CHOOSING = new Pattern(`${LEAD_IN} ${CHOOSING_VERB}`);

/** Verbs for taking up something on offer. Part of a label is enough for their object: "play the sonata". */
const TAKING = `
  open show view display load launch start run play book reserve order buy purchase rent add put apply
  include schedule read download install join rebook`;

/** Verbs that begin requests of every sort, so that their object must be named plainly to be an option. */
const OTHER = `
  activate adjust alert analyse analyze answer approve archive arrange ask assign attach block bookmark
  bring brew browse build calculate call cancel change charge check clean clear close combine compare
  complete compose compute configure connect contact convert cook copy correct count create deactivate
  decline decrease define delete deliver divide multiply subtract rewind deploy deposit describe design dial
  dim disable discard disconnect dismiss draft draw drop duplicate edit email empty enable end enter erase
  estimate expand explain export extend fetch figure file fill filter finalise finalize find finish fix flag
  flip follow forget format forward freeze generate give go help hide identify ignore import improve
  increase inform insert invite kill learn leave let list locate lock log look lower mail make mark merge
  message modify move mute name navigate note notify organise organize paste pause pay phone pin place plan
  post prepare preview print provide publish pull push raise reach recommend record redo reduce refresh
  refund register reject reload remember remind remove rename renew reopen reorder repair repeat replace
  reply report request reschedule resend reset resize respond restart restore resume retry return revert
  review rewrite roll save scan search sell send set share ship shorten shuffle shut sign simplify skip slow
  snooze solve sort speak speed spell split stop submit subscribe suggest summarise summarize switch sync
  talk teach tell test text toss track transfer translate turn tweet undo unlock unmute unpin unsubscribe
  update upgrade upload verify wake wire withdraw write`;

export const TAKING_VERB = anyOf(TAKING.trim().replace(/\s+/g, ','));
export const VERB = anyOf(`${TAKING} ${OTHER}`.trim().replace(/\s+/g, ','));
/** Their object may be a kind of thing and still be an option: "find a dentist". */
export const SEEKING_VERBS = wordsOf('find search look');
export const OTHER_VERBS = wordsOf(OTHER);
export const VERBS = wordsOf(VERB);

/** Other ways to say a verb that a session may have. */
export const PARAPHRASES: readonly (readonly [verb: string, said: Pattern])[] = [
  [
    'go to',
    new Pattern(`
      (go|head|get|jump|switch|navigate|(take|bring) (me|us))? back to,
      (return|navigate|jump|head|switch|take me) to, goto`),
  ],
  ['open', new Pattern('(open|pull|bring) up, reopen')],
];
