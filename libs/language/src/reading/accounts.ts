import { isNoun, termsIn } from '../choosing/terms.js';
import type { Role, Words } from '../message.js';
import { AGREEMENTS, CONTROLS, COURTESIES } from '../pack/kinds.js';
import { is, isUnknown, isWholeLabel, type Piece } from './pieces.js';
import { cuesIn, wholeOf, type Scene } from './scene.js';

/** Enough for any message that could have been a choice, and a bound on what a turn records. */
const MAX_STRETCHES = 40;

/** How each word of `original` was accounted for, by the first of `scenes` that knows it. */
export function accountFor(original: string, scenes: readonly Scene[], rest: string | undefined): Words[] {
  const [text, readings] = [scenes[0]?.text, scenes.map(rolesIn)];
  if (!text) return [];
  const restFrom = rest === undefined ? -1 : text.source.lastIndexOf(rest);

  const stretches: Words[] = [];
  for (const [at, { type, from, to }] of text.tokens.entries()) {
    if (type === 'pause') continue;
    const isRest = restFrom >= 0 && from >= restFrom && from < restFrom + (rest?.length ?? 0);
    const role = isRest ? 'rest' : (readings.find((roles) => roles[at] !== 'unknown')?.[at] ?? 'unknown');
    const last = stretches.at(-1);
    if (last?.[2] === role && (isRest || text.tokens[at - 1]?.type !== 'pause')) last[1] = to;
    else stretches.push([from, to, role]);
  }
  return [...stretches, ...addedByChannel(original, text.source)]
    .sort(([one], [other]) => one - other)
    .slice(0, MAX_STRETCHES);
}

function rolesIn(scene: Scene): Role[] {
  const roles = scene.text.tokens.map((): Role => 'unknown');
  const terms = scene.clauses.flatMap(({ pieces }) => termsIn(pieces));
  for (const piece of scene.pieces) roles.fill(roleOf(piece, terms.includes(piece)), piece.from, piece.to);
  for (const { from, to, rule } of cuesIn(scene, wholeOf(scene), 'question', 'objection', 'searching')) {
    for (let at = from; at < to && !rule?.part.hasWildcard; at++)
      if (roles[at] === 'unknown') roles[at] = 'objection';
  }
  return roles;
}

function roleOf(piece: Piece, isTerm: boolean): Role {
  if (isUnknown(piece)) return 'unknown';
  if (isTerm && !isWholeLabel(piece) && is(piece, 'position', 'fact'))
    return is(piece, 'position') ? 'position' : 'fact';
  if (isTerm) return 'label';
  if (is(piece, ...COURTESIES)) return 'courtesy';
  if (is(piece, ...CONTROLS, ...AGREEMENTS, 'returnTo', 'it', 'again', 'correcting')) return 'control';
  if (is(piece, 'refusing', 'refused', 'instead', 'or')) return 'objection';
  if (isNoun(piece)) return 'noun';
  return is(piece, 'verb') ? 'verb' : 'choosing';
}

/** Where `own` has spaces in place of the original's text. */
function addedByChannel(original: string, own: string): Words[] {
  if (original === own) return [];
  return Array.from(own.matchAll(/\s+/g)).flatMap(({ 0: gap, index }): Words[] => {
    const added = original.slice(index, index + gap.length);
    const from = index + added.length - added.trimStart().length;
    return added.trim() === '' ? [] : [[from, from + added.trim().length, 'channel']];
  });
}
