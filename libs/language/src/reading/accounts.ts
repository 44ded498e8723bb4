import { isNoun, termsIn } from '../choosing/terms.js';
import type { Role, Words } from '../message.js';
import { AGREEMENTS, CONTROLS, COURTESIES } from '../pack/kinds.js';
import { is, isUnknown, isWholeLabel, type Piece } from './pieces.js';
import { cuesIn, wholeOf, type Scene } from './scene.js';

/** Enough for any message that could have been a choice, and a bound on what a turn records. */
const MAX_STRETCHES = 40;

const CONTROLLING = [...CONTROLS, ...AGREEMENTS, 'returnTo', 'it', 'again', 'correcting'] as const;

/** How each word of `original` was accounted for, by the first of `scenes` that knows it. */
export function accountFor(original: string, scenes: readonly Scene[], rest: string | undefined): Words[] {
  const text = scenes[0]?.text;
  if (!text) return [];
  const restFrom = rest === undefined ? -1 : text.source.lastIndexOf(rest);
  const readings: Role[][] = [];
  const roleAt = (at: number): Role => {
    for (const [rank, scene] of scenes.entries()) {
      const role = (readings[rank] ??= rolesIn(scene))[at] ?? 'unknown';
      if (role !== 'unknown') return role;
    }
    return 'unknown';
  };

  const stretches: Words[] = [];
  text.tokens.forEach(({ type, from, to }, at) => {
    if (type === 'pause' || stretches.length > MAX_STRETCHES) return;
    const isRest = restFrom >= 0 && from >= restFrom && from < restFrom + (rest?.length ?? 0);
    const role = isRest ? 'rest' : roleAt(at);
    const last = stretches.at(-1);
    if (last?.[2] === role && (isRest || text.tokens[at - 1]?.type !== 'pause')) last[1] = to;
    else stretches.push([from, to, role]);
  });
  const added = addedByChannel(original, text.source);
  const all = added.length > 0 ? [...stretches, ...added].sort(([one], [other]) => one - other) : stretches;
  return all.slice(0, MAX_STRETCHES);
}

function rolesIn(scene: Scene): Role[] {
  const roles = scene.text.tokens.map((): Role => 'unknown');
  const terms: Piece[] = [];
  for (const { pieces } of scene.clauses) terms.push(...termsIn(pieces));
  for (const piece of scene.pieces) roles.fill(roleOf(piece, terms.includes(piece)), piece.from, piece.to);
  if (!roles.includes('unknown')) return roles;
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
  if (is(piece, ...CONTROLLING)) return 'control';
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
