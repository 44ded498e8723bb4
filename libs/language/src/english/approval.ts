import { Pattern } from '../text/pattern.js';
import { anyOf, wordsOf } from '../text/pattern-syntax.js';
import { FAULT } from './after-mention.js';
import { CLOSER, GOOD, POLITE, REQUEST, THANKS, YES_WORD } from './courtesy.js';
import { TAKING_VERB, VERB } from './verbs.js';
import { AUXILIARY, KIND, KINDS, MODAL, NEGATOR, WH_WORD } from './words.js';

const WANTED = anyOf(`
  want, wanted, need, needed, like, meant, mean, said, asked, requested, requesting, asking, looking,
  expected, hoped, hoping, talking, after`);

const APPROVING = anyOf(`
  ${YES_WORD}, ${GOOD}, true, truth, accurate, valid, positive, confirm, confirmed, approve, approved,
  accept, accepted,
  agree, proceed, works, (will|would|should|could|can) (work|do), suits, go ahead, go for it,
  (do|love|like) (it|that|this|so),
  please do, (that|this) is (it|the (one|ticket)), (what|as|how|everything) i (am|was|would|had|have)? ${WANTED},
  as (expected|requested|planned|it should be), how it should be, concur, consent, satisfied, on board,
  permission? granted, (very|goes|went) well, well done, bang on, all is well, (happy|pleased) with (it|
    that|this), (that|this) does it,
  (good|great|nice) (call|choice|thinking|idea), there (you|we) go, (that|it) helps,
  (that|this|it) is (definitely|certainly|indeed|exactly)? (the (case|plan|stuff|idea)|a fact|more like it|
    my (request|plan|order|choice|wish)),
  (is|looks|seems) all? in order, (everything|all) checks out, (meets|fits|matches) my, like a charm,
  could not be better, i would (be (glad|happy|delighted) to|appreciate (it|that)),
  nothing (wrong|to (change|add|fix)),
  you (got|have got|nailed) it,
  make it (so|happen), (it|that) (does|is|will) (please|${THANKS}), (that|it) checks out, you may, lgtm,
  10 4, factual, facts, makes sense, without a doubt, naturally, confirming, suit, on point, nailed it,
  go on, why not, deal, bingo, roger, totally, gladly, perfectly, correctly, i am in, count me in, all set,
  (sounds|seems) like a plan, not (false|wrong|incorrect|bad),
  no (problem|problems|doubt|objection|objections|changes|complaints|issue|issues), i (think|guess|believe|
    suppose) so`);

/** Words that add nothing to a yes. Any word outside them may be a reservation, or the name of another option. */
const NEUTRAL = anyOf(`
  ${POLITE}, i, me, we, us, you, it, that, this, those, these, them, they, the, a, an, my, your, all,
  everything, one, there,
  am, is, are, was, be, been, do, does, did, have, has, got, will, would, should, can, could, may, shall,
  let, to, for,
  with, of, on, in, by, as, about, and, up, go, going, sound, sounds, sounded, look, looks, looking, lookin,
  looked, seem, seems, appear,
  appears, feels, think, believe, guess, suppose, certain, as far as, counts, know, say, see, very, quite,
  pretty, much, most, completely,
  entirely, truly,
  definite, enough, too, again, here, work, worked, working, well, want, need, like, love, wish, happy, glad,
  pleased,
  information, info, details, detail, statement, fact, answer, response, help, time, date, ${KIND}, ${KINDS},
  calendar,
  reservation, booking, book, reserve, schedule, set, add, put, make, create, play, send, order, buy, get,
  fix, arrange, save, open, start,
  finalize, finalise, continue, complete, verifying, confirming, checking, listen, job, way, entry, both,
  update, submit, transfer, payment,
  request, to your question, heard, understood, understand, needed, wanted, invite, invitation, money,
  playing, vote, said, alot, lot, out, give, take, keep, use, try, rent, purchase, ready, thing, things,
  so far, indeed,
  fits, fit, properly, exact, same, set up, scheduling, adding, creating, making, doing, getting, appreciate,
  sent, ordered, placed, from, at, desire, must, real, nicely, listed, stated, shown, above, given, provided,
  mentioned, booked, scheduled, planned, arrangement, matches, 100, %, percent, ahead, forward, move, carry,
  finally, resounding, big, firm, dead, speak, into, data, transaction, requirements, expectations, purpose,
  needful, if you (would|could|can|do not mind), (is|was) not (it|that), pl z?,
  process, finish, done, needs, plans, possible, what you just? (said|have)`);

/** A yes can be made of these in almost any order, as people seldom keep to grammar when they agree. */
export const YES = new Pattern(`
  ${NEUTRAL}* (${APPROVING} ${NEUTRAL}*)+, y, k, please, (it|that) (does|is), i (do|would|will),
  ${NEUTRAL}* (like|love) to ${POLITE}*`);

/** Made of the same words, and no yes: a question, a polite refusal, another request. */
export const LOOKS_LIKE_YES = new Pattern(`
  (${POLITE}|${YES_WORD})* ((${AUXILIARY}|${MODAL}) (i|we|you|there) _|(is|are|was|does|will|would) (it|that|
    this|they|everything) _|${WH_WORD} (is|do|a)) ...,
  (${POLITE}|i think)* ((i am|we are) (good|fine|ok|all right|all set)|((that|it) is|i am)? all? (good|fine|ok|
    all right|it) for now) (${THANKS}|for now|right now|that is all (i need)?)*,
  ${POLITE}* ((that|this) (is|will be|would be) all (i|for|you|${THANKS})|i am (good|fine|ok) (i|you|that|at|
    ${THANKS})) ...,
  ... (for|just) one ${POLITE}*, ${POLITE}* i would? like (it|that) (at|on|in|for|to) ...,
  ... (book|reserve|schedule|set|add|make|create|play|send|order|buy|get|open|start|need|want) (me|us|up)?
    (a|an) ...,
  ${POLITE}* (sorry|oops) ..., ... (good|nice|great) to know ..., ... let you know ..., ... think about ...,
  ... let me (think|see) ..., ... go again,
  ${POLITE}* (is|are|was) (not|(the|my|your) _ _) ..., ${POLITE}* if ..., ... anyway, ... (be|make) sure ...,
  ${POLITE}* (i (need|have) to|let me) confirm ...,
  ... (need|want) the ${GOOD} ..., ${POLITE}* right (now|away), the ${GOOD} (one|option)`);

export const OPENS_WITH_YES = new Pattern(`${POLITE}* (${YES_WORD}|right|confirm|confirmed|go ahead)`);

const PLAIN_YES = `
  (${POLITE}|confirm|ok|great|perfect|good)*
    (yes|yeah|yea|yep|yup|sure|correct|absolutely|definitely|exactly|confirmed)
    (${POLITE}|${YES_WORD}|confirm)*`;
const PRAISE = `
  (is|was|sounds|sound|looks|look|seems|(would|will|should) be)
    (all|just|very|really|exactly|absolutely|pretty|so)? (${GOOD}|it|true|confirmed)`;

/** Approval that settles the matter, which "ok" or "great" alone does not: those also open other requests. */
export const FULL_APPROVAL = new Pattern(`
  (${POLITE}|${YES_WORD}|${GOOD})* (
    (that|this|it|everything|all|(that|this|these|those) _ _? _?|the (${KIND}|details|information|info))? all?
      (${PRAISE}|works|will work),
    you (are right|got it), confirmed, go ahead, please? proceed,
    (i|we) (confirm|agree|approve|accept)) ((to|for|with|by) (me|us))?,
  ${PLAIN_YES} ${REQUEST}* (_ (it|them) ${CLOSER}*|${VERB} (that|this) ${CLOSER}*|(${TAKING_VERB}|make|get|
    confirm|send|set|create|save|do) (me|us)? (it|that|this|them|those|these|the (${KIND}|${KINDS})))`);

/** A plain yes and a remark on it, whatever its words: "yes, you have spelt it properly". */
export const YES_AND_REMARK = new Pattern(`${PLAIN_YES} (
  (that|this|it|everything|all|they|these|those)
    (${AUXILIARY}|will|would|should|all|sounds|looks|seems|works|fits|suits|matches|covers|sums),
    you (${AUXILIARY}|got|can|may|<ed>),
  i do? (like|love|agree|confirm|approve|accept|think (that|it|this|so)), i am so? (sure|certain|ready|
    happy|excited|glad|pleased), sounds, looks, seems, ${GOOD} (and|i|you|we|that|it|to|for), ${THANKS},
    go ahead, proceed, continue,
  please? (make|confirm|book|reserve|add|schedule|create|set up?|finalize) (the|my|this|that) _)`);

/** After full approval with no punctuation, this starts something new; another word would be part of it: "it is nice outside". */
export const GOES_ON = new Pattern(
  `${POLITE}, ${VERB}, and, i, we, you, that, it, let, can, for, on, in, as, because`,
);

export const RESERVATION = new Pattern(`
  ${NEGATOR}, but, though, although, however, if, unless, later, instead, rather, prefer, only, actually,
  wait, hold, maybe, sorry,
  change, switch, move, forget, leave, ignore, hate, doubt, make it (for|at|on|a|an), cancel, stop, else,
  other, another, different, wrong, first, before, once, or, also, too,
  ${FAULT}, false, incorrect, untrue, inaccurate, negative, mistake, error,
  myself, my own, think about, get back, eventually, sometime, pass, skip, tomorrow, next, <digits>`);

/** The words of a yes whose typos are forgiven. */
export const APPROVAL_WORDS = [
  ...wordsOf(
    `${GOOD} ${YES_WORD} confirm confirmed proceed sounds looks works thanks please enough appreciated everything`,
  ),
];
