import type { Nameable } from '../message.js';
import { contains } from '../pack/phrases.js';
import type { Text } from '../reading/text.js';
import { joinedKey } from '../text/spelling.js';
import { isPause, type Token } from '../text/tokens.js';

/** What in an option's own words could turn part of them into the opposite of what the user meant. */

/** "Send reminders" leaves out the negation of Do not send reminders. */
export function omitsNegation(text: Text, { label }: Nameable): boolean {
  return unsaid(text, label, 'lacking');
}

/** "Disable backups" has a verb in place of that of Enable backups. */
export function omitsVerb(text: Text, { label }: Nameable): boolean {
  return unsaid(text, label, 'verb');
}

/** "The one with the pool" is not the one whose description says "no pool". */
export function denies(
  { language }: Text,
  { description = '', facts = {} }: Nameable,
  word: string,
): boolean {
  return [description, ...Object.values(facts).filter((value) => typeof value === 'string')]
    .flatMap((text) => clausesOf(language.tokenize(text)))
    .filter((tokens) => joinedKey(tokens).includes(word))
    .some((tokens) => language.findReversals(tokens).some(({ kind }) => kind === 'lacking'));
}

function unsaid(text: Text, label: string, kind: 'lacking' | 'verb'): boolean {
  const said = new Set(text.tokens.map(({ key }) => key));
  return text.languages.some((language) => {
    const tokens = language.tokenize(label);
    const phrases = language.findReversals(tokens).filter((phrase) => phrase.kind === kind);
    // In the middle of a label, a verb is mostly a noun: "Travel Book Club".
    const ends = [
      { from: 0, to: 1 },
      ...(language.verbsComeLast ? [{ from: tokens.length - 1, to: tokens.length }] : []),
    ];
    return phrases
      .filter((phrase) => kind === 'lacking' || ends.some((end) => contains(phrase, end)))
      .some(({ from, to }) => tokens.slice(from, to).some(({ key }) => !said.has(key)));
  });
}

function clausesOf(tokens: readonly Token[]): Token[][] {
  const clauses: Token[][] = [[]];
  for (const token of tokens) {
    if (isPause(token)) clauses.push([]);
    else clauses.at(-1)?.push(token);
  }
  return clauses;
}
