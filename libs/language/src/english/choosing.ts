import { Pattern } from '../text/pattern.js';
import { anyOf } from '../text/pattern-syntax.js';
import { CLOSER, CORRECTION, GOOD, HEDGE, LEAD_IN, NO_WORD, OPENER, POLITE, WISH } from './courtesy.js';
import { CHOOSING_VERB, VERB } from './verbs.js';
import {
  ARTICLE,
  AUXILIARY,
  KIND,
  KINDS,
  MODAL,
  NEGATOR,
  OPTION_NOUN,
  POSSESSIVE,
  PREPOSITION,
  WH_WORD,
} from './words.js';

/* The words before and after the place where a clause mentions an option. */

const NOUN = `(${OPTION_NOUN}|1|ones|pick|thing|${KIND}|${KINDS})`;
const NAMED = anyOf(`
  called, named, titled, labelled, labeled, marked, about, with, for, by, on, from, in, (that|which) (says|has|is), involving`);
/** "the", "my", "some of the", "the one called" */
const DETERMINER = anyOf(`
  ((some|a (bit|little|shot|splash)) of?|both|either)? (${ARTICLE}|${POSSESSIVE})? the? (very|option|item|choice|panel|${KIND}|mr|mrs|ms|dr)?,
  ((the|that) ${NOUN}|${OPTION_NOUN}|something) ${NAMED} ${ARTICLE}?`);

const WANTING = anyOf(`
  ${WISH} (for|in|of|on|with|towards|toward|${CHOOSING_VERB})?, (i|we)? ${CHOOSING_VERB}, (how|what) about, i am (going (with|for)|feeling|thinking (of|about)?),
  i was thinking (of|about)?, (it|that) (is|was|has to be|would be|should be|will be|must be), ${WISH} it to? be,
  (my|our|the ${GOOD}) (choice|pick|preference|vote|answer|favorite|favourite|one|option) (for me)? (is|would be|will be|goes to),
  i would (rather|be ${GOOD} with), i (have|had) (chosen|selected|picked|decided on), i (hear|heard|have heard) that?,
  i am (referring to|talking about), (looking|searching) for, ${WISH} the (sound|look|idea) of,
  (i|we) have? (hear|heard) ${GOOD} things about, (i|we) (am|are|(will|would) be) (a (big|huge)? fan of|into|sold on|set on|${GOOD} with),
  it (sounds|looks|seems) like`);

export const BEFORE = {
  /** Nothing that matters: "well, the …" */
  nothing: new Pattern(`${OPENER}* (from|with|by|in)? ${DETERMINER}`),
  /** "I'd like to see the …", "let's go with …" */
  wanting: new Pattern(`${LEAD_IN} ${WANTING} ${DETERMINER}`),
  /** Also how amounts and dates are changed, so that "make it 2" chooses nothing. */
  changing: new Pattern(
    `${LEAD_IN} (make (it|that)|(change|switch|set|move) (it|that)? to) (for|just|only)? ${DETERMINER}`,
  ),
  /** After a verb: "(book) me a …" */
  object: new Pattern(`(me|us)? (up|in|on|for)? ${DETERMINER}`),
  /** "(book) it for the …" */
  placing: new Pattern(`(it|that|this|me|us|(the|my) ${KIND}) (up|in|down)? (for|at|on|with|as|using) the?`),
  /** Before a "1" that speech recognition wrote for the pronoun. */
  pronoun: new Pattern(`... (the|that|this|which) _?`),
  /** Before a number that is an amount. */
  amount: new Pattern('... ((i|we) (have|had|see|need)|just|only)'),
  /** Before a label that is itself a verb: "I'd like to (archive it)". */
  request: new Pattern(LEAD_IN),
  /** Before what an option has or is called, which is no position: "the one with (2)", "page (2)". */
  attribute: new Pattern(`... (${NOUN} ${NAMED} the?|${KIND})`),
  /** Before a label that says when or for whom: "on (Monday)". */
  circumstance: new Pattern(`${OPENER}* (at|on|for) the?`),
  /** Even an everyday word is a title here: "watch (After at nine)". */
  title: new Pattern(`... (watch|see|rent|stream|the ${KIND})`),
  /** "I'd like two tickets for …" */
  wantingFor: new Pattern(
    `${LEAD_IN} (${WISH}|get|book|buy|reserve|find) (me|us)? _? _? (ticket|tickets|seat|seats) (for|to|to see|to watch) the?`,
  ),
  /** "not the …", "I don't want …", "anything but …" */
  refusing: new Pattern(`
    ... (not|never|neither|except for?|other than|rather than|instead of|apart from|besides|(anything|any|all|everything|any one|whichever) but)
      (really|even|so|too|that|much|be|a fan of|interested in|keen on|into|feeling|in the mood for|think|i|care for|mean|thinking of|referring to|
       ${WISH}|to|${CHOOSING_VERB}|open|show me?|book|add|play)* ${DETERMINER},
    ${LEAD_IN} (i|we)? (hate|dislike|skip|drop|ignore|reject|scratch|lose|avoid|exclude|forget about?|without|have? already? (seen|saw|watched|tried|read) ) ${DETERMINER},
    ... no more?`),
  /** Refusals in form only. */
  notRefusing: new Pattern(
    `... (why not|not mind to? ${CHOOSING_VERB}?|not wait to ${CHOOSING_VERB}) ${DETERMINER}`,
  ),
  article: new Pattern('(and|so)? (the|that)?'),
  /** Before a number, this is short for "number", or a correction. */
  no: new Pattern('... no'),
  possessive: new Pattern(`... (${POSSESSIVE}|his|her|their)`),
  indefinite: new Pattern(`... (a|an|some|${POSSESSIVE})`),
  definite: new Pattern('... (the|that|this) very?'),
  /** Where "one" is a number: in "select one", and not in "I need one" or "that one". */
  picking: new Pattern(`${OPENER}*, ... (choose|select|(go|going) with|press)`),
  /** "is …", "does the …" */
  modalOnly: new Pattern(`${OPENER}* (${AUXILIARY}|${MODAL}) the?`),
  /** A question that comes straight to its subject: "how much is in the …", "tell me about …". */
  directQuestion: new Pattern(`
    ${OPENER}* (${WH_WORD} _?)? (${AUXILIARY}|${MODAL}) (in|on|inside|(i|we) (open|see|watch|pick|choose|select|get))? the?,
    ${LEAD_IN} (tell me|know|hear)? (more|something|details|info|information)? (about|on) (the|my)?`),
  /** Where a question has the thing that it is about. */
  subject: new Pattern(
    `... (${AUXILIARY}|${MODAL}|${PREPOSITION}|${CHOOSING_VERB}|open|opened|play|book|if|whether|describe|${WH_WORD}) (the|that|a|an)?`,
  ),
};

const ADVERB = `(${HEDGE}|really|just|also|still|actually|certainly|totally|sure|always|likely|then|does)`;
const LINKING = anyOf(
  'is, are, was, be, sounds, sound, looks, look, seems, seem, feels, appears, sounded, looked',
);
const DEGREE = anyOf(`
  ${ADVERB}, ${LINKING}, very, so, quite, pretty, much, more, most, absolutely, perfectly, exactly, all, like, as, to be, a, an, the, my,
  rather, kind of, way, far, getting`);
const PRAISE = anyOf(`
  (${ADVERB}|${MODAL})* (
    ${LINKING} ${DEGREE}* (${GOOD}|well|it|one|choice|pick|preference|enough|plan|my (style|thing|kind|type|speed|taste)|for me|${KIND} for (me|us)|the (${KIND}|way to go)|worth (a|<ing>)|up my (alley|street)|(what|${NOUN} that?) (i|we) _),
    works, work, suits, suit, fits, wins, interests me, appeals to me, has my vote, rocks, confirmed, makes (the most|more)? sense, gets my vote, (catches|caught) my (eye|attention),
    (does|do) the (job|trick), (hit|hits) the spot),
  ${ADVERB}* (will|would|should) ${ADVERB}* (have to)? do, ${GOOD} (for|with) (me|us), it is (then|that is|please)`);
export const FAULT = anyOf(`
  ${NEGATOR}, too _, bad, awful, terrible, horrible, boring, wrong, worse, worst, sucks, out, unavailable, expensive, gross, overrated,
  less, least, hardly, barely, conflicts, clashes, overlaps, busy, broken, impossible, inconvenient, problem, meh, ugly, scary`);
/** Starts something that only adds to a choice: "… at seven", "… and send it to Ana". */
const ADDITION = anyOf(`
  ${PREPOSITION}, and, but, because, since, if, so, now, today, tonight, tomorrow, please, first, next, this, that, then, instead,
  i, we, can, could, what, which, you, thanks, thank, only, also, as, when, again, later, happen, added, booked, scheduled, opened, a (try|shot|go)`);

export const AFTER = {
  nothing: new Pattern(`(${OPTION_NOUN}|1)? (${CLOSER}|it is|again|better|best|the (best|most))*`),
  /** "(a regular) ride, please" */
  kind: new Pattern(
    `(${NOUN} ${NOUN}?|${NOUN}? (more|most|good|fine|great|perfect)) (${CLOSER}|it is|again|better|best)*`,
  ),
  /** "(the red) one" */
  optionNoun: new Pattern(OPTION_NOUN),
  /** "(archive) it" */
  object: new Pattern(`(it|that|this|them|one|(the|this|that) ${NOUN})? ${CLOSER}*`),
  /** "(watch After) at nine" */
  circumstance: new Pattern('at, on, in, with, for, now, today, tonight, tomorrow, this, next, and'),
  /** After a comma, this is still about the choice: "(savings,) not checking". */
  alternative: new Pattern('not, rather than, instead of, i mean'),
  /** "(coffee) with milk" */
  extras: new Pattern('(with|without|no) _ _? please?'),
  /** "(second) time slot" */
  listed: new Pattern(`${KIND}? (${OPTION_NOUN}|slot|timeslot), good, fine, great, perfect`),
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
  /** Anywhere in that rest. */
  approval: new Pattern(`
    ${GOOD}, ${PRAISE}, well, (i|we) would? (want|like|love|prefer|need|choose|pick), (my|the) (choice|pick|preference), preferred`),
  doubt: new Pattern(`${FAULT}, if, used to, supposed, was, were`),
  /** "(I'll take the second) and leave at five" */
  sequel: new Pattern(`${NOUN}? (and|but|because|since|so|then|please), (at|on) (<digits>|noon)`),
  addition: new Pattern(`${NOUN}? ${NOUN}? ${ADDITION}`),
  /** "(red) is not for me", "(the second one) looks awful" */
  fault: new Pattern(
    `${NOUN}? (${ADVERB}|${MODAL}|${AUXILIARY}|${LINKING})+ ${DEGREE}* ${FAULT}, ${NOUN}? (sucks|i (do not|have already|already|hate))`,
  ),
  /** "(blue) instead of red" */
  contrast: new Pattern(`${NOUN}? ${POLITE}* ((and|but)? not (the|that|a)? _|instead of|rather than|over)`),
  /** What a question can go on with when the mention is its subject. */
  predicate: new Pattern(
    `${NOUN}, <ing>, about, play, come, include, work, offer, allow, cost, costs, start, starts, ends, times, showtimes, price, details, available, like, mean, have, any good`,
  ),
  /** A choice that is put off or depends on something is not made yet. */
  reservation: new Pattern(
    `but (not|later|maybe|i (do not|can not|will not|would rather|prefer)), but (i|we) (saw|have|already), unless, only if, if (it|that) (was|were|had), or (not|maybe|something)`,
  ),
};

/** Between two mentions that stand or fall together: "red or the green one". */
export const COORDINATOR = new Pattern(`${NOUN}? (or|and|nor|vs|versus|and also|or maybe) ${ARTICLE}?`);

/** "The last song" is more often the latest than the one at the end of our list. */
export const LATEST = new Pattern(`(last|final|top) (thing|${KIND})`);

/** Starts a new clause where the comma was left out. */
export const NEW_CLAUSE = new Pattern('i, we, let, please, but, go (with|for)');
/** Makes what follows it in a clause something other than a wish: "if I take …", "tell her I want …". */
export const SUBORDINATES = new Pattern(
  `if, unless, whether, ${WH_WORD}, tell, ask, remind, said, say, says, text, email, wish, not (think|sure|know|say)`,
);

/** After a mention, this takes it back if another follows. */
export const CORRECTS = new Pattern(`${CORRECTION}, ${NO_WORD}, sorry, actually, oops, whoops`);
/** A clause that takes back what was said before it, whatever follows. */
export const RETRACTS = new Pattern(`
  ${POLITE}* (${NO_WORD}|wait|never mind|(scratch|forget|cancel) (that|it)|just kidding|jk|or? maybe? not|but? not (now|yet|really)|
    i changed my mind|hold on|i am not sure|not sure|but? maybe? later)+ ${POLITE}*,
  ${OPENER}* i (mean|meant) _ ...`);

/** A clause that asks to be told something. */
export const INQUIRY = new Pattern(`
  (${OPENER}|at|on|in|for)* ${WH_WORD},
  ${OPENER}* (${AUXILIARY} (i|we|you|it|there|they)|is|are|was|were|does|did|has|should),
  ${LEAD_IN} (tell (me|us)|know|let me know|find out|learn|describe|check|(i|i am|i was) (wonder|wondering|curious)|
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
    (the|that) (_ _? _?)? (${OPTION_NOUN}|ones) (${PREPOSITION}|that|which|where|who|whose|when|i|you|we|without|after|before|near|above|below|next to|<ing>|<ed>|${PRAISE}) ...,
    (the|that) one _ ..., one (with|about|that|where) _ ..., whichever _ ...)`);
/** Built like a description, and describes nothing. */
export const EMPTY_DESCRIPTION = new Pattern(
  `... (the|that) (other|wrong|same)? ${OPTION_NOUN} (${CLOSER}|again)*`,
);
