import { Pattern } from '../text/pattern.js';
import { anyOf, wordsOf } from '../text/pattern-syntax.js';
import { GOOD, POLITE, THANKS, YES_WORD } from './courtesy.js';
import { AUXILIARY, KIND, KINDS, MODAL, NEGATOR, WH_WORD } from './words.js';

const WANTED = anyOf(
  'want, wanted, need, needed, like, meant, mean, said, asked, requested, requesting, asking, looking',
);

const APPROVING = anyOf(`
  ${YES_WORD}, ${GOOD}, true, truth, accurate, valid, positive, confirm, confirmed, approve, approved, accept, accepted,
  agree, proceed, works, (will|would|should|could|can) (work|do), suits, go ahead, go for it, (do|love|like) (it|that|this|so),
  please do, (that|this) is (it|the (one|ticket)), (what|as) i (am|was|would|had|have)? ${WANTED}, you (got|have got|nailed) it,
  make it (so|happen), (it|that) (does|is|will) (please|${THANKS}), (that|it) checks out, you may, lgtm, okey dokey, 10 4, why not, deal, bingo, roger, totally, gladly, perfectly, (like|love) to, i am in, count me in, all set,
  (sounds|seems) like a plan, not (false|wrong|incorrect|bad), no (problem|doubt|objection|objections|changes), i (think|guess|believe|suppose) so`);

/** Words that add nothing to a yes. Any word outside them may be a reservation, or the name of another option. */
const NEUTRAL = anyOf(`
  ${POLITE}, i, me, we, us, you, it, that, this, those, these, them, they, the, a, an, my, your, all, everything, one, there,
  am, is, are, was, be, been, do, does, did, have, has, got, will, would, should, can, could, may, shall, let, to, for,
  with, of, on, in, by, as, about, and, up, go, going, sound, sounds, sounded, look, looks, looking, lookin, looked, seem, seems, appear,
  appears, feels, think, believe, guess, know, say, see, very, quite, pretty, much, most, completely, entirely, truly,
  definite, enough, too, again, here, work, worked, working, well, want, need, like, love, wish, happy, glad, pleased,
  information, info, details, detail, statement, fact, answer, response, help, time, date, ${KIND}, ${KINDS}, calendar,
  reservation, booking, book, reserve, schedule, set, add, put, make, create, play, send, order, buy, get, fix, arrange, save, open, start,
  finalize, finalise, continue, complete, verifying, confirming, checking, listen, job, way, entry, both, update, submit, transfer, payment,
  request, question, vote, said, alot, lot, out, give, take, keep, use, try, rent, purchase, ready, thing, things, so far, indeed,
  suit, fits, fit, matches, 100, %, percent, ahead, forward, move, carry, process, finish, done, needs, plans, possible, what you just? (said|have)`);

/** A yes can be made of these in almost any order, as people seldom keep to grammar when they agree. */
export const YES = new Pattern(
  `${NEUTRAL}* (${APPROVING} ${NEUTRAL}*)+, y, k, (it|that) (does|is), i (do|would|will)`,
);

/** Made of the same words, and no yes: a question, a polite refusal, another request. */
export const LOOKS_LIKE_YES = new Pattern(`
  (${POLITE}|${YES_WORD})* ((${AUXILIARY}|${MODAL}) (i|we|you|there) _|(is|are|was|does|will|would) (it|that|this|they|everything) _|${WH_WORD} (is|do|a)) ...,
  ${POLITE}* (i am|we are) (good|fine|ok|all set) (${THANKS}|for now)*,
  ... (book|reserve|schedule|set|add|make|create|play|send|order|buy|get|open|start|need|want) (me|us|up)? (a|an) ...,
  ... right (now|away), ... (the|a) (best|better) ..., the ${GOOD} (one|option)`);

export const OPENS_WITH_YES = new Pattern(`${POLITE}* (${YES_WORD}|right|confirm|confirmed|go ahead)`);

/** Approval in a clause of its own, which "ok" or "great" alone is not: those also open other requests. */
export const FULL_APPROVAL = new Pattern(`
  (${POLITE}|${YES_WORD}|${GOOD})* (
    (that|this|it|everything|(that|this) _)? all? (is|was|sounds|looks|seems|(would|will) be) (all|just|very|really|exactly|absolutely)? (${GOOD}|it|true|confirmed),
    (that|this|it) (works|will work), you (are right|got it), confirmed) ((to|for|with|by) (me|us))? ${POLITE}*`);

export const RESERVATION = new Pattern(`
  ${NEGATOR}, but, though, although, however, if, unless, later, instead, rather, prefer, only, actually, wait, hold, maybe, sorry,
  change, switch, make it, cancel, stop, else, other, another, different, wrong, first, before, or, too`);

/** The words of a yes whose typos are forgiven. */
export const APPROVAL_WORDS = [
  ...wordsOf(`${GOOD} ${YES_WORD} confirm confirmed proceed sounds looks works thanks please enough`),
];
