import { omitsVerb } from '../labels/reversals.js';
import type { Choice } from '../message.js';
import { contains } from '../pack/phrases.js';
import { isDangling, joinedBy } from '../reading/clauses.js';
import { is, isCourtesy, spanOf, trailsOff } from '../reading/pieces.js';
import { isQuestion } from '../reading/rest.js';
import { cuesIn, type Scene } from '../reading/scene.js';
import { anyOf } from '../sets.js';
import { combine } from './combine.js';
import { isNaming, type Naming, type Stance } from './stance.js';
import { followsArticle, isBareNumber } from './terms.js';

/** What clauses come to whose words are all accounted for. */
export function choiceIn(scene: Scene, all: readonly Stance[]): Choice | undefined {
  const last = all.findLastIndex(isNaming);
  // After "red, no wait", only what follows counts.
  const start = all
    .slice(0, last + 1)
    .findLastIndex(({ kind, clause }) => kind === 'denial' || joinedBy(clause, 'correcting'));
  const stances = all.slice(Math.max(0, start));
  const namings = stances.filter(isNaming);
  const choice = combine(scene, namings);
  if (!choice) return undefined;

  const after = all.slice(last + 1);
  const about = {
    via: choice.via,
    isWhole: choice.isWhole,
    indices: anyOf(...namings.map(({ fit }) => fit.indices)),
  };
  if (isAsked(scene, [...namings, ...after]) || isTakenBack(after) || isObjectedTo(scene, stances))
    return choice.indices.length > 0 || choice.kind === 'exclusion'
      ? { kind: 'remark', ...about }
      : undefined;
  if (choice.kind !== 'pick' && choice.kind !== 'several') return choice;

  const wanted = namings.filter(({ refusal }) => !refusal);
  const verbs = [...wanted, ...after].map((stance) => stance.verb?.name).filter((name) => name !== undefined);
  const [verb] = verbs;
  if (wanted.some((naming) => isAnotherRequest(scene, naming))) return { kind: 'request', ...about };
  if (choice.kind !== 'pick') return choice;
  if (verbs.some((each) => each !== verb)) return { kind: 'request', ...about };

  if (isUnfinished(scene, after) || goesOn(stances) || wanted.some((naming) => isCount(scene, naming)))
    return { ...choice, kind: choice.indices.length === 1 ? 'doubt' : 'several' };
  return { verb, isCorrection: start >= 0 && !all.slice(0, start).some(isNaming), ...choice };
}

function isAsked(scene: Scene, stances: readonly Stance[]): boolean {
  return stances.some(
    ({ kind, clause }) =>
      (kind === 'naming' || !clause.pieces.every(isCourtesy)) && isQuestion(scene, clause),
  );
}

/** "Ibis, no" and "Ibis, or" */
function isTakenBack(after: readonly Stance[]): boolean {
  return after.some(
    ({ kind, clause }) => kind === 'denial' || (joinedBy(clause, 'correcting', 'or') && isDangling(clause)),
  );
}

/** A pack may list a false friend whose words are each harmless. */
function isObjectedTo(scene: Scene, stances: readonly Stance[]): boolean {
  if (!scene.text.cues.some(({ kind }) => kind === 'objection')) return false;
  const span = spanOf(stances.flatMap(({ clause }) => [...clause.joint, clause]));
  return cuesIn(scene, span, 'objection').some((cue) => !scene.pieces.some((piece) => contains(piece, cue)));
}

/** A verb with only part of a label may be about something else: "disable backups", "cancel my reservation". */
function isAnotherRequest({ text, list }: Scene, { verb, fit, clause }: Naming): boolean {
  if (!verb || fit.via !== 'label' || fit.isWhole) return false;
  if (!verb.isHosts && clause.pieces.some((piece) => is(piece, 'indefinite'))) return true;
  const options = fit.indices.flatMap((index) => list.options[index] ?? []);
  return options.every((option) => omitsVerb(text, option));
}

/** "Ibis and", "Ibis, I want", "Ibis, wait" */
function isUnfinished({ pieces }: Scene, after: readonly Stance[]): boolean {
  return (
    trailsOff(pieces) ||
    after.some(({ kind, clause }) => kind === 'lead' || (clause.pieces.length === 0 && isDangling(clause)))
  );
}

/** "And the second one" may go on from a question, and "after that the second one" puts it off. */
function goesOn(stances: readonly Stance[]): boolean {
  return stances
    .slice(0, stances.findIndex(isNaming) + 1)
    .some(({ clause }) => joinedBy(clause, 'and', 'alongWith', 'or', 'then') && isDangling(clause));
}

/** "Buy 2" may say how many. */
function isCount(scene: Scene, { verb, terms }: Naming): boolean {
  return verb?.isHosts === false && terms.every((term) => isBareNumber(term) && !followsArticle(scene, term));
}
