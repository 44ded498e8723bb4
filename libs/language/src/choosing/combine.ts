import type { Choice } from '../message.js';
import { joinedBy } from '../reading/clauses.js';
import { is, isWholeLabel } from '../reading/pieces.js';
import type { Scene } from '../reading/scene.js';
import { anyOf, common, range, without } from '../sets.js';
import type { Naming } from './stance.js';

/** What several namings come to: "1 and 3", "not red, blue", "all but the last", "Monday, at 2pm". */
export function combine({ list }: Scene, namings: readonly Naming[]): Choice | undefined {
  const [first] = namings;
  if (!first) return undefined;
  const refused = namings.filter((_, at) => isRefused(namings, at));
  const wanted = namings.filter((naming) => !refused.includes(naming));
  // One position among them is enough to make the whole depend on the list's order.
  const { via } = (namings.find(({ fit }) => fit.via === 'position') ?? wanted[0] ?? first).fit;
  const isWhole = (wanted.length > 0 ? wanted : refused).every(({ fit }) => fit.isWhole);

  const missing = namings.find(({ fit }) => fit.kind === 'out_of_range' || fit.kind === 'no_match')?.fit;
  if (missing)
    return {
      kind: missing.kind === 'no_match' ? 'no_match' : 'out_of_range',
      via: missing.via,
      isWhole: false,
      indices: [],
    };

  const excluded = anyOf(...refused.map(({ fit }) => fit.indices));
  if (wanted.length === 0)
    return { kind: 'exclusion', via, isWhole, indices: without(range(0, list.options.length), excluded) };

  const isOneName = wanted.slice(1).every(goesOnNaming);
  const shared = common(...(wanted.map(({ fit }) => fit.indices) as [readonly number[]]));
  const narrows = wanted.length > 1 && isOneName && shared.length > 0;
  const named = narrows ? shared : anyOf(...wanted.map(({ fit }) => fit.indices));
  const indices = without(named, excluded);
  if (indices.length === 0) return { kind: 'remark', via, isWhole, indices: named };

  const isCertain = narrows
    ? indices.length === 1 &&
      wanted.every(({ fit }) => fit.kind === 'these' || (fit.indices.length > 1 && fit.via !== 'position'))
    : wanted.every(({ fit }) => fit.kind === 'these') &&
      !wanted.slice(1).some(({ clause }) => joinedBy(clause, 'or'));
  // "All but 1, 2" may leave out one or two, and "both tea and coffee" does not mean both teas.
  const isGroupWithMore =
    wanted.length > 1 &&
    wanted.some(({ fit, terms }) => fit.indices.length > 1 && (refused.length > 0 || terms.length > 1));
  const leavesOutClearly = indices.length === 1 || refused.every(({ fit }) => fit.kind === 'these');
  if (isCertain && leavesOutClearly && !isGroupWithMore) return { kind: 'pick', via, isWhole, indices };
  return { kind: indices.length === 1 ? 'doubt' : 'several', via, isWhole, indices };
}

/** A refusal reaches along "and" and "or": "not red or blue". */
function isRefused(namings: readonly Naming[], at: number): boolean {
  const isChained = (index: number): boolean => {
    const naming = namings[index];
    return naming !== undefined && joinedBy(naming.clause, 'and', 'alongWith', 'or');
  };
  let [start, end] = [at, at];
  while (start > 0 && isChained(start) && !namings[start]?.refusal && !namings[start]?.isFramed) start--;
  while (isChained(end + 1) && !namings[end]?.refusal && !namings[end]?.isFramed) end++;
  return namings[start]?.refusal === 'before' || namings[end]?.refusal === 'after';
}

/** "Monday, at 2pm" and "with a pool and parking" go on describing one option. */
function goesOnNaming({ clause, terms }: Naming): boolean {
  if (joinedBy(clause, 'or')) return false;
  if (!joinedBy(clause, 'and', 'alongWith', 'then')) return true;
  return (
    !terms.some((term) => isWholeLabel(term) || is(term, 'position')) &&
    !clause.pieces.some((piece) => is(piece, 'article'))
  );
}
