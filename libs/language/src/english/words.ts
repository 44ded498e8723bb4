import { anyOf, wordsOf } from '../text/pattern-syntax.js';

export const ARTICLE = anyOf('the, a, an, some, that, this, those, these');
export const DEFINITE_ARTICLES = wordsOf('the that this');
export const POSSESSIVE = anyOf('my, our, your');
export const PRONOUN = anyOf('it, that, this, them, those, these');
export const PRONOUNS = wordsOf(PRONOUN);
export const AUXILIARY = anyOf('am, is, are, was, were, do, does, did, have, has, had');
export const MODAL = anyOf('can, could, will, would, shall, should, may, might, must');
export const WH_WORD = anyOf('what, which, who, whom, whose, when, where, why, how');
export const PREPOSITION = anyOf('at, on, in, for, to, with, from, by, of, about, into, as, via, around');

export const NEGATOR = anyOf('not, no, never, neither, nor, none, nothing, without, except');
export const NEGATORS = wordsOf(NEGATOR);

/** What the entries of any list are called. */
export const OPTION_NOUN = anyOf('one, option, item, choice, panel, entry, result, suggestion, alternative');
export const OPTIONS_NOUN = anyOf(`
  ones, options, items, choices, panels, entries, results, suggestions, alternatives, matches, pills,
  buttons, recommendations, possibilities, selections`);

/** Nouns that say what kind of thing an option is and add nothing to its name: "the savings account". */
export const KIND = anyOf(`
  kind, type, sort, style, version, variant, model, size, colour, color, shade, flavour, flavor, category,
  genre, plan, tier, package, product, service, method, mode, stuff, offer, deal, answer, idea, selection,
  row, line, link, button, pill, card, tab, page, widget, view, screen, section, file, folder, document,
  doc, note, report, invoice, template, project, draft, photo, picture, image, video, article, title, book,
  novel, story, movie, film, flick, show, song, track, album, game, event, meeting, appointment, slot,
  course, account, ride, cab, taxi, car, vehicle, flight, train, route, seat, ticket, fare, room, hotel,
  place, property, location, restaurant, food, cuisine, dish, meal, recipe, drink, doctor, shipping,
  delivery, balance, house, apartment, flat, syrup, sauce, sweetener, topping, specialist, showing,
  screening, performance, subscription, edition, format, time, day, date, timeslot, timing, schedule,
  match, proposal, opening,
  listing, spot, language, theme, layout, branch, store, shop`);
export const KINDS = KIND.replace(
  /\w+/g,
  (noun) => noun.replace(/y$/, 'ie').replace(/(sh|ss)$/, '$1e') + 's',
);

export const DAY = anyOf(`
  today, tomorrow, yesterday, tonight, monday, tuesday, wednesday, thursday, friday, saturday, sunday, january,
  february, march, april, may, june, july, august, september, october, november, december`);

/** Words that carry grammar and not meaning, so that they never tell one label from another. */
export const FUNCTION_WORDS = wordsOf(`
  ${ARTICLE} ${POSSESSIVE} ${PRONOUN} ${AUXILIARY} ${MODAL} ${WH_WORD} ${PREPOSITION} ${NEGATOR}
  i me we us you he him his she her they their be been being and or but if so than then there here just
  please thanks yes ok any too very really also`);

/** Words that may stand between two words of one label without being in it. */
export const JOINING_WORDS = wordsOf(`the a an and n one 1 is do can you i dot ${POSSESSIVE} ${PREPOSITION}`);

/** Letters that are words too. They name something only where no other word leans on them: "plan a". */
export const LETTER_WORDS = wordsOf('a i');

/** After a verb, these are its object or part of it, although a film may be called so: "give up", "open it". */
export const PARTICLES = wordsOf('it us me her him them that this up down out off over back on in');

/** Words so common in other requests that a label made of just one needs a sentence that plainly chooses it. */
export const EVERYDAY_WORDS = wordsOf(`
  after before again all always back up down out off over under now later soon today tomorrow yesterday
  tonight little more less much many most other others another else next previous new old good great fine
  best better right left well still once only even both each every same time day help go get like want need
  see know one`);

/** Function words that a title can start with, so that they need not start a question: "How to Juggle". */
export const TITLE_OPENERS = wordsOf('how');
/** These start a title only when its next words follow exactly: "Where Eagles Dare", but not "where is Eagles on?" */
export const STRICT_TITLE_OPENERS = wordsOf('it where when what who why');
/** What follows this word in a search result is its source, and no part of its title. */
export const BYLINE = 'by';
/** Words of a title that people leave out when they read it back. */
export const TITLE_PADDING = wordsOf('make recipe');
/** What people put between the words of a target's name. */
export const INSIDE_NAMES = wordsOf('of for and');

/** Any noun that can stand for an option. */
export const NOUN = `(${OPTION_NOUN}|1|ones|pick|thing|${KIND}|${KINDS})`;
