import { meets, type Condition } from '@whichone/facts';
import type { LabelIndex } from '../labels/label-index.js';
import { postingsOf } from '../labels/postings.js';
import { factsOfOptions } from '../labels/written-facts.js';
import type { Language } from '../pack/language.js';
import type { Scene } from '../reading/scene.js';
import { remembered } from '../remembered.js';
import { anyOf, indicesWhere, NONE, type Indices } from '../sets.js';

/** What else a number may be, besides a position. */

/** The options that have `number` as a word of their label, or as the hour of a time in it. */
export const holdersOf = ({ text, index }: Scene, number: number): Indices =>
  anyOf(index.words.get(`${number}`) ?? NONE, respeltNumbers(text.language, index).get(`${number}`) ?? NONE);

const respeltNumbers = remembered((_: Language, { spelt }: LabelIndex) =>
  postingsOf(spelt.map(plainNumbersIn)),
);

/** The 7 of "07" and of "7:30". */
function plainNumbersIn(spelt: string): string {
  const numbers = spelt.match(/ (?:0|\d[^ :]*:)\S*/g) ?? [];
  return numbers.map((number) => `${number.replace(/(?<= )0(?=\d)|:\d\d$/g, '')} `).join('');
}

export const pricedAt = (scene: Scene, amount: number): Indices => meeting(scene, { fact: 'price', amount });

export const datedOn = (scene: Scene, day: number): Indices => meeting(scene, { fact: 'date', day });

function meeting({ text, list }: Scene, condition: Condition): Indices {
  return indicesWhere(factsOfOptions(text.languages, list.options), (facts) => meets(facts, condition));
}

/** Grade 5, Grade 6, Grade 7 */
export const differOnlyByNumber = remembered((language: Language, { spelt }: LabelIndex): boolean => {
  const shapeOf = (names: string): string => (names.split('\n', 1)[0] ?? '').replace(/ \d+(?= )/g, ' 0');
  const stemsOf = (shape: string): string => shape.split(' ').map(language.stemOf).join(' ');
  const first = shapeOf(spelt[0] ?? '');
  const isAlike = (shape: string): boolean => shape === first || stemsOf(shape) === stemsOf(first);
  return spelt.length > 1 && first.includes(' 0 ') && spelt.every((names) => isAlike(shapeOf(names)));
});

/** The number that the user sees beside each option. */
export function printedOf({ list, index }: Scene): readonly (number | undefined)[] | undefined {
  return list.numbers ?? index.printed;
}
