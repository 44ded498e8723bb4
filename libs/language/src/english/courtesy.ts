import { Pattern } from '../text/pattern.js';
import { anyOf } from '../text/pattern-syntax.js';

export const THANKS = anyOf(`
  (thanks|thank you|thank u|ty|cheers) (a lot|so much|very much|a bunch|a million|again|kindly)?, many thanks,
  i? really? appreciate (it|that|(the|your) (help|assistance|effort|time)),
  (thanks|thank you) (so much|a lot|very much)? for (that|this|everything|helping (me|us)? out?|being so? _|
    (the|your|all your|all the) (kind|hard|quick|great)? (help|assistance|work|effort|time|patience|support|
    service)|<ing> (it|that|this) (up|out)?), thankyou,
  much appreciated`);

export const HUM = anyOf(
  'hm, hmm, mm, mmm, um, umm, uh, uhh, uhm, er, err, erm, eh, ah, ahh, oh, ohh, ooh, ooo',
);

/** May stand anywhere around a phrase without changing it. */
export const POLITE = anyOf(`
  please, kindly, ${THANKS}, ${HUM}, oops, whoops, ugh, wow, lol, haha, hey, hi, hello, well, so, just,
  now, then, actually, really, honestly, (i am)? sorry (for (the|any) (confusion|trouble|mix up|delay))?,
  excuse me, my bad, anyway, anyways, sir, madam, boss, captain, bro, pal, dear,
  maam, friend, mate, man, dude, buddy, ai, bot, assistant, alexa, siri, google, cortana, computer, pda, 🙏,
  🙂, 😊, 😀, 😄, 😅`);

export const YES_WORD = anyOf(`
  yes, yeah, yea, yah, ya, yeh, yep, yup, yess, aye, sure, sure thing, ok, all right, absolutely, definitely,
  certainly, of course, indeed, exactly, precisely, affirmative, correct, agreed, uh huh, mhm, mhmm, mmhmm, mm hmm,
  you bet,
  by all means, for sure, (hell|heck) (yes|yeah), yeap, yeps, yas, yis, yessir, yepp, yupp, surely,
  yeppers, yuppers, yessiree, yeas, yeh, yeaa, yse, yesh, yip, totes,
  obviously, you betcha, (okey|okie|ok) (dokey|dokie|doke), 👍, 👌, ✅, ✔`);

export const NO_WORD = anyOf(
  'no, noo, nope, nah, naw, nay, negative, no way, (heck|hell) no, (uh|nuh) uh, 👎',
);

export const GOOD = anyOf(`
  good, great, fine, perfect, nice, ok, cool, awesome, excellent, wonderful, fantastic, amazing, brilliant,
  lovely, super, superb, terrific, ideal, best, better, right, correct, splendid, fabulous, incredible,
  outstanding, sweet, neat, fun, interesting, acceptable, suitable, preferable, convenient, delicious,
  tasty, appealing, exciting, intriguing, marvelous, marvellous, satisfactory, reasonable, spot on,
  favorite, favourite, legit, grand, fab, perf, perfecto, entertaining, enjoyable, promising, impressive,
  beautiful, delightful, pleasant, exceptional, stellar, phenomenal, magnificent, tremendous, epic, rad,
  dope, lit, solid, decent, adequate, sufficient, appropriate, agreeable, desirable, optimal, top notch,
  yummy, tempting, nicer, nicest, ace, dandy, peachy, swell, doable, comfortable, easier, easiest, desired,
  preferred, prefered, winner, apt, helpful, useful, handy, perfection, fair, satisfying, flawless`);

export const HEDGE = anyOf(`
  i (do|really)? (think|guess|believe|suppose|reckon|feel|feel like) that?, i would say, i say,
  i am (thinking|guessing|sure), it? (looks|seems) like, maybe, perhaps,
  probably, (most|very|more than) likely, possibly, definitely, preferably, ideally, personally,
  more specifically, specifically, for me,
  in that case, if ((that|it) is)? (possible|available|ok), if you can, why not`);

export const CORRECTION = anyOf(`
  i (mean|meant|said), wait, (make|scratch) that, make it, or rather, correction,
  on second (thought|thoughts),
  i changed my mind`);

/** What may come before the point of a clause. */
export const OPENER = anyOf(`
  ${POLITE}, ${YES_WORD}, ${NO_WORD}, ${HEDGE}, ${CORRECTION}, and, but, also, great, good, cool, perfect,
  nice, fine,
  right, awesome, excellent, (sounds|looks) (good|great),
  (of|from|among|out of) (those|these|them|the (two|three)) (options|choices)?`);

/** What may come after it. */
export const CLOSER = anyOf(`
  ${POLITE}, ${HEDGE}, for (me|us|now|sure), right (now|away), instead, after all, though, too, as well,
  this time,
  (will|would|could|can) you (do (that|it))?, all the way, no (problem|doubt), if you (would|could|
    do not mind), ok, yes, yeah, asap, and ${THANKS},
  obviously, of course, 👍, 👌, a lot, alot, very much`);

const WE = anyOf('i, we');
const KEENLY = anyOf(`
  really, just, also, still, definitely, probably, likely, actually, do, much, rather, totally, certainly,
  quite, absolutely, only, very, always, long, so, kind of, sure, surely, especially, particularly`);

const EAGER = anyOf(`
  looking, hoping, wanting, planning, meaning, ready, happy, glad, pleased, delighted, down, up, keen,
  in need, in the mood, interested, leaning, dying, craving, searching, seeking, excited, eager, inclined,
  willing, game, free, available`);

/** "I'd like", "we need": a thing follows, or "to" and a verb. */
export const WISH = anyOf(`
  (${WE}|id)? ${KEENLY}* (would|will|might|have)? ${KEENLY}*
    (want|wanted|need|like|love|prefer|fancy|wish|enjoy|desire|require|crave|feel like),
  ${WE} ${KEENLY}* (am|are|was|were|have ${KEENLY}* been|(would|will) be) ${KEENLY}* ${EAGER},
  ${WE} (would|do|will) not mind, ${WE} can not wait, ${WE} have? (decided|plan|hope|intend)`);

/** What turns a verb into a request: "can you", "I'd like to", "let's". */
export const REQUEST = anyOf(`
  (can|could|would|will) (you|u) (possibly|maybe)?, (can|could|may|shall) ${WE}, would you mind, let (us|me),
  ${WISH} ((for? you)? to|you), (${WE} (will|would|shall|should|can|could|might|must|have to)|ill) ${KEENLY}*,
  ${WE} (am|are) going to, ${WE} ${KEENLY}* (have|got) to, you (can|may|should|must|need to|have to),
  i (ask|advise|told|asked) you to,
  go ahead and?, feel free to, (better|best) to, (it|that) (is|would be) (better|best|good|great|nice|fine)
    (to|if (you|we|i) could?), help me to?, try to, how about (${WE}|you), why do not (we|you),
  is it possible to, (it is)? time to`);

/** Everything before the verb of a request. */
export const LEAD_IN = `(${OPENER}|${REQUEST})*`;

/** All that may stand around a label that would otherwise be a control phrase: "cancel, please". */
export const PLEASE = new Pattern(`(please|${THANKS}|i am)*`);
export const ONLY_YES = new Pattern(`${YES_WORD}+`);
export const ONLY_NO = new Pattern(`${NO_WORD}+`);

export const LEADS_IN = new Pattern(LEAD_IN);
export const OPENS = new Pattern(`${OPENER}*`);
export const CLOSES = new Pattern(`${CLOSER}*`);
export const ONLY_COURTESY = new Pattern(`(${OPENER}|${CLOSER})*`);
export const OBJECTS = new Pattern(`${POLITE}* (${NO_WORD}|not|sorry|actually|wait|oops|on second thought)`);
