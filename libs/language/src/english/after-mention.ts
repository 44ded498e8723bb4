import { Pattern } from '../text/pattern.js';
import { anyOf } from '../text/pattern-syntax.js';
import { CLOSER, GOOD, HEDGE, POLITE } from './courtesy.js';
import { VERB } from './verbs.js';
import { AUXILIARY, KIND, MODAL, NEGATOR, NOUN, OPTION_NOUN, PREPOSITION } from './words.js';

/* The words of a clause after the place where it mentions an option. */

const ADVERB = `(${HEDGE}|really|just|also|still|actually|certainly|totally|sure|always|likely|then|does)`;
const LINKING = anyOf(
  'is, are, was, be, sounds, sound, looks, look, seems, seem, feels, appears, sounded, looked',
);
const DEGREE = anyOf(`
  ${ADVERB}, ${LINKING}, very, so, quite, pretty, much, more, most, absolutely, perfectly, exactly, all,
  like, as, to be, a, an, the, my, rather, kind of, way, far, getting`);
export const PRAISE = anyOf(`
  (${ADVERB}|${MODAL})* (
    ${LINKING} ${DEGREE}* (${GOOD}|well|it|one|choice|pick|preference|enough|possible|not bad|
      just the thing|something (i|we) (would|will|could)? (like|love|enjoy|want)|plan|my (style|thing|kind|type|
      speed|taste)|for me|${KIND} for (me|us)|the (${KIND}|way to go)|worth (a|<ing>)|up my
      (alley|street)|(what|${NOUN} that?) (i|we) _),
    works, work, (is|are) working, matches, (is|are) (no problem|not bad), (grabs|tempts|intrigues|excites) me,
    (piques|piqued|has|gets) my (interest|attention), suffice, suffices, suits, suit, fits, wins,
    interests me, appeals to me, has my vote, rocks, confirmed,
    makes (the most|more)? sense, gets my vote, (catches|caught) my (eye|attention),
    (does|do) the (job|trick), (hit|hits) the spot),
  ${ADVERB}* (will|would|should) ${ADVERB}* (have to)? do, ${GOOD} (for|with) (me|us),
  it is (then|that is|please)`);
export const FAULT = anyOf(`
  ${NEGATOR}, too _, bad, awful, terrible, horrible, boring, wrong, worse, worst, sucks, out, unavailable,
  expensive, gross, overrated, less, least, hardly, barely, conflicts, clashes, overlaps, busy, broken,
  impossible, inconvenient, problem, meh, ugly, scary`);
/** Starts something that only adds to a choice: "… at seven", "… and send it to Ana". */
const ADDITION = anyOf(`
  ${PREPOSITION}, and, but, because, since, if, so, now, today, tonight, tomorrow, please, first, next, this,
  that, then, instead,
  i, we, can, could, what, which, you, thanks, thank, only, also, as, when, again, later, happen, near,
  nearby, ${VERB} (it|that), added,
  booked, scheduled, opened, a (try|shot|go)`);

export const AFTER = {
  nothing: new Pattern(
    `(${OPTION_NOUN}|1)? (${CLOSER}|it is|again|better|best|the (best|most)|listed|shown|there|go ahead)*`,
  ),
  /** "(a regular) ride, please" */
  kind: new Pattern(`
    (${NOUN} ${NOUN}?|${NOUN}? (more|most|good|fine|great|perfect|related)) (${CLOSER}|it is|again|better|best)*`),
  /** Answers "which one works?": "(the second one) does". Or says what to do with it: "(second one) confirm". */
  affirmed: new Pattern(`(does|will|would|confirm|book|fix|select|schedule) ${CLOSER}*`),
  /** "(add milk) to my shopping list" files a name away, and takes up no offer. */
  keeping: new Pattern(`
    ${NOUN}? (to|on|onto|in|into) (my|our|the|a) _? _? (list|lists|wishlist|watchlist|playlist|queue|notes|
      reminders|favourites|favorites|bookmarks|contacts|diary|journal|log)`),
  /** "(the red) one" */
  optionNoun: new Pattern(OPTION_NOUN),
  /** "(archive) it" */
  object: new Pattern(`(it|that|this|them|one|(the|this|that) ${NOUN})? ${CLOSER}*`),
  /** "(watch After) at nine" */
  circumstance: new Pattern('at, on, in, with, for, now, today, tonight, tomorrow, this, next, and'),
  /** After a comma, this is still about the choice: "(savings,) not checking". */
  alternative: new Pattern('not, rather than, instead of, i mean'),
  /** Shows that a bare position was an answer in itself: "(first) please", "(1.) And what about lunch?" */
  answered: new Pattern('please, thanks, and, also'),
  /** "(coffee) with milk" */
  extras: new Pattern(
    '(with|without|no) _ _? please?, for? (today|tonight|tomorrow) please?, (in|at|on|for|near) _ _? please',
  ),
  /** "(second) time slot" */
  listed: new Pattern(`${KIND}? (${OPTION_NOUN}|slot|timeslot), time please, good, fine, great, perfect`),
  /** "(Tokyo) time", "(the last) day" */
  time: new Pattern('time, day, date'),
  optionKind: new Pattern(NOUN),
  /** "(not red) but blue" */
  newClause: new Pattern(`${NOUN}? (but|i|because|give|let|the)`),
  praise: new Pattern(`${NOUN}? ${NOUN}? ${PRAISE}`),
  /** Where the rest of a clause about the mention starts: "(the first) on Friday would suit us best". */
  statement: new Pattern(
    `${NOUN}? ${NOUN}? (${ADVERB}|${MODAL}|${AUXILIARY}|${LINKING}|at|on|for|with|that|which|you)`,
  ),
  /** "(the second one) has a garden" */
  remark: new Pattern(`${NOUN}? (${ADVERB}|${MODAL})* (${LINKING}|has|have|costs) _`),
  /** Anywhere in that rest. */
  approval: new Pattern(`
    ${GOOD}, ${PRAISE}, well, (i|we) would? (want|like|love|prefer|need|choose|pick),
    (my|the) (choice|pick|preference), preferred`),
  doubt: new Pattern(`${FAULT}, if, used to, supposed, was, were`),
  /** "(I'll take the second) and leave at five" */
  sequel: new Pattern(`${NOUN}? (and|but|because|since|so|then|please), (at|on) (<digits>|noon)`),
  addition: new Pattern(`${NOUN}? ${NOUN}? ${ADDITION}`),
  /** "(red) is not for me", "(the second one) looks awful" */
  fault: new Pattern(`
    ${NOUN}? (${ADVERB}|${MODAL}|${AUXILIARY}|${LINKING})+ ${DEGREE}* ${FAULT},
    ${NOUN}? (sucks|i (do not|have already|already|hate))`),
  faultless: new Pattern(`${NOUN}? (is|are) (no problem|not bad)`),
  /** "(blue) instead of red" */
  contrast: new Pattern(`${NOUN}? ${POLITE}* ((and|but)? not (the|that|a)? _|instead of|rather than|over)`),
  /** What a question can go on with when the mention is its subject. */
  predicate: new Pattern(`
    ${NOUN}, <ing>, about, play, come, include, work, offer, allow, cost, costs, start, starts, ends, times,
    showtimes, price, details, available, like, mean, have, any good`),
  /** A choice that is put off or depends on something is not made yet. */
  reservation: new Pattern(`
    but (not|later|maybe|i (do not|can not|will not|would rather|prefer)), but (i|we) (saw|have|already),
    unless, only if, if (it|that) (was|were|had), or (not|maybe|something)`),
};
