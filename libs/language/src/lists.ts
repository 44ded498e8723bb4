import { LabelFinder } from './choosing/labels.js';
import { placeAt } from './choosing/positions.js';
import { CLOSES, OPENS } from './english/courtesy.js';
import { CONTAINER, INSIDE, RETURN, THE_CHAT } from './english/lists.js';
import { NUMBER_LABEL, OPTION_LABEL, PLACE_NOUN } from './english/numbers.js';
import { stemOf } from './english/spelling.js';
import { FUNCTION_WORDS } from './english/words.js';
import type { NameIndex } from './names/name-index.js';
import { type Sentence, type Span, clauseAround, parse } from './text/sentence.js';

/** A request to see the list again, which takes up the words before `end`. */
export interface ReturnCue {
  readonly end: number;
  /** Whether it is a cue whatever follows. "Go back" is none in "go back two pages". */
  readonly isCertain: boolean;
}

/** Where the list's name ends, if "back to" is followed by one: words of its labels or its prompt. */
function endOfName(sentence: Sentence, start: number, index: NameIndex, prompt: string): number {
  const { words } = sentence;
  const promptStems = new Set(parse(prompt).words.map(stemOf));
  const clause = clauseAround(sentence, { start, end: start + 1 });
  let end = start;
  for (let at = start; at < clause.end; at++) {
    at = RETURN.general.skip(words, at, clause.end);
    const word = words[at] ?? '';
    const fits =
      at < clause.end &&
      !FUNCTION_WORDS.has(word) &&
      (index.holding(word).length > 0 || promptStems.has(stemOf(word)));
    if (!fits) break;
    end = RETURN.general.skip(words, at + 1, clause.end);
  }
  return end;
}

/** The ways to read the start of the sentence as a return cue, likeliest first. */
export function returnCues(sentence: Sentence, index: NameIndex, prompt = ''): ReturnCue[] {
  const { words } = sentence;
  const afterTo = RETURN.naming.skip(words);
  const ends = [
    RETURN.full.skip(words),
    afterTo > 0 ? endOfName(sentence, afterTo, index, prompt) : 0,
    afterTo,
    RETURN.short.skip(words),
    index.size > 0 ? RETURN.held.skip(words) : 0,
  ];
  return ends.flatMap((end, kind) => {
    if (end === 0 || (kind === 1 && end === afterTo)) return [];
    const isCertain = kind === 0 && sentence.clauses.some((clause) => clause.end === end);
    return [{ end: RETURN.linking.skip(words, end), isCertain }];
  });
}

export interface ListName extends Span {
  readonly list: readonly number[] | 'chat';
}

/** "… in Recent", "… from the chat", or "Recent: …" */
export function findListName(sentence: Sentence, widgets: NameIndex): ListName | undefined {
  const { words, clauses } = sentence;
  const labels = widgets.size > 0 ? new LabelFinder(sentence, widgets) : undefined;
  const widgetAt = (start: number, at: number): ListName | undefined => {
    const name = labels?.wholeAt(at) ?? labels?.partAt(at);
    return name && { start, end: CONTAINER.skip(words, name.end), list: name.indices };
  };
  const endsClause = ({ start, end }: Span): boolean =>
    CLOSES.matches(words, end, clauseAround(sentence, { start, end }).end);

  for (let start = words.length - 1; start >= 0; start--) {
    for (const at of labels ? INSIDE.ends(words, start) : []) {
      const name = at < words.length ? widgetAt(start, at) : undefined;
      if (name && (endsClause(name) || OPENS.matches(words, 0, start))) return name;
    }
    // "The second playlist", beside a widget called Playlists.
    const noun = labels && placeAt(words, start)?.end;
    const counted =
      noun && noun < words.length && !PLACE_NOUN.opens(words, noun) ? widgetAt(noun, noun) : undefined;
    const isOwnName = counted && widgetAt(start, start)?.end === counted.end;
    if (counted && !isOwnName && endsClause(counted)) return counted;
    if (THE_CHAT.opens(words, start)) return { start, end: THE_CHAT.skip(words, start), list: 'chat' };
  }
  const heading = words.length > 1 ? widgetAt(0, 0) : undefined;
  if (!heading || CLOSES.matches(words, heading.end)) return undefined;
  const isSetOff =
    heading.end === clauses[0]?.end ||
    NUMBER_LABEL.opens(words, heading.end) ||
    OPTION_LABEL.opens(words, heading.end);
  return isSetOff ? heading : undefined;
}
