import type { Name } from '../labels/names.js';
import type { Nameable } from '../message.js';
import type { Language } from '../pack/language.js';
import { is } from '../reading/pieces.js';
import { NO_LIST, sceneOf, type Scene } from '../reading/scene.js';
import { endsInEllipsis, textOf } from '../reading/text.js';
import { remembered } from '../remembered.js';
import { anyOf, indicesWhere, NONE, type Indices } from '../sets.js';
import { spacedKey } from '../text/spelling.js';
import { agreementIn } from './agreement.js';
import { amountTo, repairIn } from './controls.js';

/** Channels cut a button's text to 20 characters or more. With an ellipsis, less will do, but not "no…". */
const MIN_CUT = { plain: 20, withEllipsis: 8 };

/** `bare` gives the same message beside no list. */
export function equalLabels(scene: Scene, bare: () => Scene): Indices {
  const { text, index, list } = scene;
  const named = (key: string): Indices => optionsOf(index.names.get(key));
  const whole = spacedKey(text.tokens);
  const hasWords = whole.trim() !== '';
  const source = text.source.trim();

  // "Breakfast included?" asks, unless the label does.
  if (text.tokens.at(-1)?.key === '?')
    return named(whole).filter((at) => /[?？؟]\s*$/.test(list.options[at]?.label ?? ''));
  const hasEllipsis = endsInEllipsis(text);
  const exact = !hasWords ? indicesWhere(list.options, ({ label }) => label.trim() === source) : named(whole);
  const mayBeCut = source.length >= (hasEllipsis ? MIN_CUT.withEllipsis : MIN_CUT.plain) && hasWords;
  // "Tea, cake" is not the Tea cake, if there is tea and there is cake.
  const namesTwo =
    exact.length > 0 && scene.pieces.filter(({ hits }) => hits.some(({ as }) => as === 'whole')).length > 1;
  if (namesTwo) return NONE;
  if (exact.length > 0 && !(hasEllipsis && mayBeCut)) return exact;

  const begun = mayBeCut ? index.names.startingWith(whole) : [];
  if (begun.length > 0) return optionsOf(begun);

  const pleases = bare().pieces.filter((piece) => is(piece, 'please'));
  const isPlease = (at: number): boolean => pleases.some(({ from, to }) => from <= at && at < to);
  const polite = pleases.length > 0 ? named(spacedKey(text.tokens.filter((_, at) => !isPlease(at)))) : NONE;
  return polite.length > 0 ? polite : sayingTheSame(scene, bare());
}

const optionsOf = (names: readonly Name[]): Indices => anyOf(names.map(({ option }) => option));

/** On a list with one option that says yes and one that says no, any yes or no selects it. */
function sayingTheSame({ text, list }: Scene, bare: Scene): Indices {
  const agreement = agreementIn(bare);
  const said = agreement && agreement.rest === undefined ? 'yes' : repairIn(bare) === 'no' && 'no';
  if (!said) return NONE;
  const meanings = meaningsOf(text.languages, list.options);
  const meaning = (wanted: string): Indices => indicesWhere(meanings, (each) => each === wanted);
  const isDeclared = list.options.some(({ means }) => means === said);
  return meaning(said).length === 1 && (isDeclared || meaning(said === 'yes' ? 'no' : 'yes').length > 0)
    ? meaning(said)
    : NONE;
}

const meaningsOf = remembered((languages: readonly Language[], options: readonly Nameable[]) =>
  options.map(
    ({ label, means }) => means ?? languages.map((language) => meaningOf(label, language)).find(Boolean),
  ),
);

/** "Yes, book it" says yes, but No Bake Cheesecake says nothing. */
function meaningOf(label: string, language: Language): Nameable['means'] {
  const text = textOf(label, language.tokenize(label), language, { languages: [language], verbs: NO_VERBS });
  const pieces = sceneOf(text, NO_LIST).clauses.find((clause) => clause.pieces.length > 0)?.pieces ?? [];
  if (amountTo(pieces, 'no')) return 'no';
  return amountTo(pieces, 'yes', 'okay') || amountTo(pieces, 'okay') ? 'yes' : undefined;
}

const NO_VERBS: readonly string[] = [];
