import { Pattern } from '../text/pattern.js';
import { anyOf } from '../text/pattern-syntax.js';
import { GOOD, HUM, LEAD_IN, OPENER, WISH, YES_WORD } from './courtesy.js';
import { CHOOSING_VERB } from './verbs.js';
import {
  ARTICLE,
  AUXILIARY,
  DAY,
  KIND,
  MODAL,
  NOUN,
  OPTION_NOUN,
  POSSESSIVE,
  PREPOSITION,
  WH_WORD,
} from './words.js';

/* The words of a clause before the place where it mentions an option. */

const NAMED = anyOf(`
  called, named, titled, labelled, labeled, marked, about, with, for, by, on, from, in,
  (that|which) (says|has|is), involving`);
/** "the", "my", "some of the", "the one called" */
const DETERMINER = anyOf(`
  ((some|a (bit|little|shot|splash)) (of|(kind|sort) of)?|something|both|either)? (${ARTICLE}|${POSSESSIVE})? the?
    (very|option|item|choice|panel|${KIND}|mr|mrs|ms|dr)?,
  ((the|that) ${NOUN}|${OPTION_NOUN}|something) ${NAMED} ${ARTICLE}?`);

/** Those for whom someone may be choosing. */
const COMPANY = anyOf(`
  they, he, she, everyone, (my|our|the) (kids|children|family|wife|husband|partner|son|daughter|friend|friends)`);

export const WANTING = anyOf(`
  ${WISH} (for|in|of|on|with|towards|toward|${CHOOSING_VERB})?, (i|we)? ${CHOOSING_VERB}, (how|what) about,
  i am (going (with|for)|feeling|thinking (of|about)?),
  i was thinking (of|about)?, (it? (has|got) to|gotta|let it) be, ${YES_WORD} (to|for), can not go wrong with,
  ${COMPANY} (will|would) (probably|really|definitely)? (like|love|enjoy|prefer),
  the? ${KIND}+ (is|would be|will be|should be),
  (it|that) (is|was|has to be|would be|should be|will be|must be),
  ${WISH} it to? be,
  (my|our|the ${GOOD}) (choice|pick|preference|vote|answer|favorite|favourite|one|option) (for me)?
    (is|would be|will be|goes to),
  i would (rather|be ${GOOD} with), i (have|had) (chosen|selected|picked|decided on),
  i (hear|heard|have heard) that?,
  i am (referring to|talking about), (looking|searching) for, ${WISH} the (sound|look|idea) of,
  (i|we) have? (hear|heard) ${GOOD} things about,
  (i|we) (am|are|(will|would) be) (a (big|huge)? fan of|into|sold on|set on|${GOOD} with),
  it (sounds|looks|seems) like, nothing (beats|is? better than)`);

export const BEFORE = {
  /** Nothing that matters: "well, the …" */
  nothing: new Pattern(`${OPENER}* (from|with|by|in)? ${DETERMINER}`),
  /** "I'd like to see the …", "let's go with …" */
  wanting: new Pattern(`${LEAD_IN} ${WANTING} ${HUM}* ${DETERMINER}`),
  /** Also how amounts and dates are changed, so that "make it 2" chooses nothing. */
  changing: new Pattern(
    `${LEAD_IN} (make (it|that)|(change|switch|set|move|upgrade|downgrade) (it|that|
      me)? (from the? _ _?)? to) (for|just|only)? ${DETERMINER}`,
  ),
  /** After a verb: "(book) me a …" */
  object: new Pattern(`(me|us)? (up|in|on|for)? ${DETERMINER}`),
  /** "(book) it for the …" */
  placing: new Pattern(
    `up? (it|that|this|me|us|(the|my|a|an) ${KIND})? (up|in|down)? (for|at|on|with|as|using|to) the?`,
  ),
  /** Before a "1" that speech recognition wrote for the pronoun. */
  pronoun: new Pattern(`... (the|that|this|which) _?`),
  /** Before a number that is an amount. */
  amount: new Pattern('... ((i|we) (have|had|see|need)|just|only|book|order|buy|add|reserve)'),
  /** Before a label that is itself a verb: "I'd like to (archive it)". */
  request: new Pattern(LEAD_IN),
  /** Before what an option has or is called, which is no position: "the one with (2)", "page (2)". */
  attribute: new Pattern(`... (${NOUN} ${NAMED} the?|${KIND})`),
  /** Before a label that says when or for whom: "on (Monday)". */
  circumstance: new Pattern(
    `${OPENER}* (it is|the? (${KIND}|money|funds))? (at|on|for|to|into|out of|in|of|from) (the|my|their|his|her)?`,
  ),
  /** Before an ordinal that is a day of the month: "leave on the (1st)", "Friday, the (2nd)". */
  date: new Pattern(`... (on|for|by|from|until|till|since|before|after|${DAY}) the`),
  /** The same prepositions, where they belong to a verb of choosing. */
  notDate: new Pattern(`... (${CHOOSING_VERB}|(decided|put) on|${YES_WORD} for|down for) the`),
  /** Even an everyday word is a title here: "watch (After at nine)". */
  title: new Pattern(`... (watch|see|rent|stream|play|the ${KIND})`),
  /** "I'd like two tickets for …" */
  wantingFor: new Pattern(`
    ${LEAD_IN} (${WISH}|get|book|buy|reserve|find) (me|us)? _? _? (ticket|tickets|seat|seats)
      (for|to|to see|to watch) the?`),
  /** "not the …", "I don't want …", "anything but …" */
  refusing: new Pattern(`
    ... (not|never|neither|except for?|other than|rather than|instead of|apart from|besides|(anything|any|
      all|everything|any one|whichever) but)
      (really|even|so|too|that|much|be|a fan of|interested in|keen on|into|feeling|in the mood for|think|i|
        care for|mean|thinking of|referring to|
       ${WISH}|to|${CHOOSING_VERB}|open|show me?|book|add|play)* ${DETERMINER},
    ${LEAD_IN} (i|we)? (hate|dislike|skip|drop|ignore|reject|scratch|lose|avoid|exclude|forget about?|
      without|have? already? (seen|saw|watched|tried|read) ) ${DETERMINER},
    ... no (more|to the?)?`),
  /** Refusals in form only. */
  notRefusing: new Pattern(
    `... (why not|not say no to|not mind to? ${CHOOSING_VERB}?|not wait to ${CHOOSING_VERB}) ${DETERMINER}`,
  ),
  article: new Pattern('(and|so)? (the|that)?'),
  /** Before a number, this is short for "number", or a correction. */
  no: new Pattern('... no'),
  possessive: new Pattern(`... (${POSSESSIVE}|his|her|their)`),
  indefinite: new Pattern('... (a|an|some|my|our)'),
  /** "from my (savings)", unlike "call my (family)" */
  holding: new Pattern(`... (from|in|of|check) ${POSSESSIVE}`),
  definite: new Pattern('... (the|that|this|your) very?'),
  /** Where "one" is a number: in "select one", and not in "I need one" or "that one". */
  picking: new Pattern(`${OPENER}*, ... (choose|select|(go|going) with|press)`),
  selecting: new Pattern('... (choose|select|pick|take)'),
  /** "is …", "does the …" */
  modalOnly: new Pattern(`${OPENER}* (${AUXILIARY}|${MODAL}) the?`),
  /** A question that comes straight to its subject: "how much is in the …", "tell me about …". */
  directQuestion: new Pattern(`
    ${OPENER}* (${WH_WORD} _?)? (${AUXILIARY}|${MODAL})
      (in|on|inside|(i|we) (open|see|watch|pick|choose|select|get))? the?,
    ${LEAD_IN} (tell me|know|hear)? (more|something|details|info|information)? (about|on) (the|my)?`),
  /** Where a question has the thing that it is about. */
  subject: new Pattern(`
    ... (${AUXILIARY}|${MODAL}|${PREPOSITION}|${CHOOSING_VERB}|open|opened|play|book|if|whether|describe|
      ${WH_WORD}) (the|that|a|an)?`),
};
