import { Pattern } from '../text/pattern.js';
import { anyOf } from '../text/pattern-syntax.js';
import { CLOSER, HUM, LEAD_IN, NO_WORD, OPENER, POLITE, REQUEST, THANKS, WISH } from './courtesy.js';
import { KIND, OPTION_NOUN, OPTIONS_NOUN } from './words.js';

const END = anyOf(`
  stop, cancel, abort, quit, exit, halt, end, terminate, cease, discontinue, abandon, kill, drop, scrap,
  scratch,
  forget about?, disregard, ignore, dismiss, nix, ditch, rescind, revoke, retract, negate, void, annul,
  call off,
  never mind about?, (shut|turn|switch) (off|down)`);

/** What a stop can end without becoming a request of its own, as "cancel my order" is. */
const UNDER_WAY = anyOf(`
  (this|that) one?, all (of? (this|that|it))?, it all, everything, choosing, selecting, picking, asking me?,
  (the|this|that|these|those|my|your|all of? (the|your)?)?
    (current|present|last|previous|latest|whole|ongoing|running|entire)*
    (action|process|command|request|task|operation|selection|search|question|thing|list|menu|options|choices|
     conversation|chat|instruction|job|step|flow|query|procedure|function|mission|activity|program|execution|
       session|response|answer|statement|input|attempt|last (message|one|part|bit)|previous one|actions|
       processes|commands|requests|tasks|operations|activities|work|routine|sequence)
    (that? (i|you) just? (gave|made|said|asked for?|requested|started|are (doing|running|working on)) you?|
      in progress|at hand|under way|underway)?,
  (doing|working on|with|running|processing|showing me?) (it|this|that|these|those), these, those,
  (showing|giving) me? (the|these|those)? ${OPTIONS_NOUN},
  (doing|working on)? (what|whatever (it is that?)?|everything|that)?
    (i (just|have|had|ever)* (said (anything|that|it)?|asked for?|told you|requested|was (saying|asking|
    doing))|you (are|were) currently? (doing|saying|working on))
    (you? to do|you)?`);

const SPEAK = anyOf('talk, speak, say, continue, go on, proceed');
const ACTIVITY = anyOf(`
  talking, speaking, listening, working, running, searching, generating, writing, typing, responding,
  answering, processing, loading, going, trying, executing, performing, doing, rambling, babbling, yapping,
  thinking, reading, playing, chatting`);

const ENDED = anyOf('stopped, cancelled, canceled, ended, aborted, terminated, halted, dropped');

const EXPLICIT = anyOf(`
  ${END} (running|executing|performing|processing|doing|working on|with)? ${UNDER_WAY},
  ${UNDER_WAY} (needs to|has to|must|should|can) (stop|end|be ${ENDED}), ${WISH} (it|
    ${UNDER_WAY}) (to be)? ${ENDED},
  ${WISH} (it|${UNDER_WAY}) to (stop|end), it (needs to|has to|must|should) (stop|end|be ${ENDED}),
  (cancel|abort|scrap|terminate|end) it, start (over|again|afresh|fresh|from scratch),
  (start|begin) all? over again?, begin again, restart, reset,
  (close|clear|hide|leave) (the|this|that|these) (list|menu|options),
  get me out (of (here|this))?, call (it|this|that) off, i (am done|give up) (with this|choosing),
  i do not want to (choose|pick|select|do this) (anything|any more|anymore)?`);

const AMBIGUOUS = anyOf(`
  ${END} it?, (stop|quit|cease) (with? (the|your|all the)? ${ACTIVITY} (to me)?|right? (there|here)),
  would you mind (stopping|cancelling|canceling|being quiet|shutting up) (it|that)?, keep it down,
  call it (quits|a day),
  hold everything, do not go any further, do not (continue|proceed|go on) with (it|${UNDER_WAY}),
  (shut|turn|switch) (it|this|that|yourself) (off|down),
  shut (it|your mouth|the _ up|up), (be|keep|stay)? (quiet|silent), silence, hush, shush, sh, shh, zip it,
  cut (it|that) out,
  knock it off, (that is|i have (had|heard))? enough (of (this|that|it)|${ACTIVITY}|talk|already)?,
  no more ${ACTIVITY},
  (i am|we are) (done|finished) here?, i give up, i quit, leave it, leave me alone, go away,
  do not (bother|worry about (it|that)), let us not (do (it|this|that)|bother|continue)?, no need,
  i want out, bail out?, cancel out, mute yourself,
  i do not want to (continue|go on|proceed), cease and desist, put a stop to (it|this|that),
  i (do not|no longer) need (you|your help|(it|that|this) (anymore|any more)), no longer needed,
  give it a rest, pipe down, quiet down, stand down, power (off|down),
  (do not|i do not (want|need) you to) (${SPEAK} (anything|any more|anymore|more|further|else)*),
  do not (do|finish|complete|run|perform) (it|${UNDER_WAY}), i have? changed my mind, (can|could|
    would) you please? not do (it|this|that),
  command cancel, escape, esc, 🛑`);

/** May go with a stop, and is none by itself. */
const REASON = anyOf(`
  that is (all|it), none, hold (on|it), skip it, (i (will|can)|ill) _ (it|that|this) (myself|later),
  forget it, i (do not|no longer) (need|want) (it|that|this) (anymore|any more)?,
  i (need|want) (to (do|try|ask))? something (else|different), i (know|found|have|got) (it|the answer),
  i (figured|worked|sorted) it out, (pause|undo) (it|that|this), (wrong|bad) (command|request),
  (this|that|it|you|what you are doing) (is|are|was) (really|just)? (
    not (really|actually|very|at all)? (helping|helpful|useful|working|right|what i (want|wanted|meant|need|
      asked for))|
    useless|pointless|wrong|annoying|a mistake|taking (too long|forever)),
  it (is not|does not) (needed|necessary|matter),
  i made a mistake, immediately, this instant, right (there|here), for (a (while|bit|moment)|today), already,
  at once, completely, altogether, anymore, a? bit`);

const AROUND = `(${OPENER}|${REQUEST}|${CLOSER}|${REASON})`;
const EXCUSE = '((that|this|it|you) (is|are|was|were)|i (do not|did not|no longer|already)) _ _? _? _? _?';
export const STOP = new Pattern(`${AROUND}* ((${EXPLICIT}|${AMBIGUOUS}) ${AROUND}*)+ (${EXCUSE})?`);
/** Looked for inside a message that is a stop. */
export const EXPLICIT_STOP = new Pattern(EXPLICIT);

export const KEEP_CHOOSING = new Pattern(`
  ${LEAD_IN} ((
    (keep|continue|resume|carry on|go on|keep on) (choosing|picking|selecting|going|looking|browsing)?
      ((with|from)? (it|them|these|those|(the|these|those|this|that) (list|${OPTIONS_NOUN})) open?)?,
    (i? do not (want to)?|not|no need to) (cancel|stop|quit|start over|close) (it|this|that)? yet?,
    i am (still (choosing|deciding|looking|picking)|not (done|finished) yet?), stay here?, choose, choosing,
    not yet
  ) (${CLOSER}|${REQUEST}|and)*)+`);

const THAT = `((that|this|it) ${OPTION_NOUN}?)`;
const THE_OTHER = `((the|that)? other (${OPTION_NOUN}|1)|the other ${KIND}?|the opposite one?)`;
const WRONG = anyOf(`
  not ${THAT}, not (right|correct|quite|exactly),
  (${THAT} (is|was))? (totally|all)? (the|a)? (wrong|incorrect) (${OPTION_NOUN}|${KIND})?,
  ${THAT} (is|was) not (it|right|correct|true|the (right|correct)? ${OPTION_NOUN} (i (meant|wanted|want|
    picked|chose|asked for))?),
  (${THAT} (is|was))? not what i (meant|mean|wanted|want|said|asked for?|picked|chose|need|(am|
    was) looking for),
  i (did|do) not (mean|want|pick|choose|say|ask for) (to (pick|choose|open|select|click))? ${THAT},
  (i|you) (picked|chose|selected|clicked|opened|got|have) the wrong (${OPTION_NOUN}|${KIND}),
  you (got it wrong|misunderstood me?),
  my mistake, (${THAT} (is|was)|i made) a mistake, i misclicked, a different one,
  i (meant|mean) (something else|another one|a different one)`);
const NO = anyOf(`
  ${NO_WORD}, not really, (absolutely|definitely|certainly|of course|please do) not, i do not think so,
  i think not, do not, i would rather not,
  (that is|that would be) (a no|false), false`);

const AROUND_REPAIR = `(${OPENER}|${CLOSER})*`;
export const BARE_NO = new Pattern(`(${POLITE}|wait)* (${NO} (${POLITE}|wait|and)*)+, n`);
export const OTHER_ONE = new Pattern(`
  (${OPENER}|${WRONG}|${REQUEST})* (${WISH}|it (is|was)|(how|what) about|open|show me?|pick|choose|select|
    take|try|use|do|give me|go with|switch to)?
  ${THE_OTHER} ${AROUND_REPAIR}`);
export const WRONG_ONE = new Pattern(`${AROUND_REPAIR} (${WRONG} ${AROUND_REPAIR})+`);

const MOMENT =
  '((a|one|1|a few|a couple of?|two) (more|quick)? (second|sec|moment|minute|min|mo|bit|seconds|secs|minutes|moments))';
const HESITATING = anyOf(`
  ${HUM}, huh, well, maybe, perhaps, 🤔, wait (for? ${MOMENT})?, (hold|hang) on (for? ${MOMENT})?,
  (give me|gimme|i need)? just? ${MOMENT} (to (think|decide))?,
  (i am)? (still|really)? (not (so|too|quite|really|totally|entirely)? (sure|certain)|unsure|undecided|torn|
    confused|thinking|deciding) yet?,
  i? really? (do not know|can not (decide|choose|pick|tell)|have no idea|have not decided) yet?,
  no (idea|clue),
  let (me|us) (think|see|check|look|decide) (about (it|that|this))? (for? ${MOMENT})?,
  i (need|have) to think (about it)?,
  (it is|that is)? a? (hard|tough|difficult|tricky) (one|choice|call|decision|to (say|choose|decide|pick)),
  good question, bear with me, brb`);
const ABOUT_WHICH = '(which one? ((to|i should) (pick|choose)|i want)?|what to (pick|choose))';
export const HESITATION = new Pattern(`
  (${POLITE}|ok)* (${HESITATING} ${ABOUT_WHICH}? (${HUM}|please|sorry|ok|actually|honestly|really|though|
    ${THANKS})*)+`);
