import { omitsVerb } from '../labels/reversals.js';
import type { Choice, Pick } from '../message.js';
import { contains } from '../pack/phrases.js';
import { isDangling, joinedBy, startsSentence } from '../reading/clauses.js';
import { is, isCourtesy, isHarmless, isWholeLabel, spanOf, trailsOff } from '../reading/pieces.js';
import { hasReservation, isQuestion, restOf } from '../reading/rest.js';
import { cuesIn, wholeOf, type Scene } from '../reading/scene.js';
import { changesTopic, isDescription } from '../reading/topic.js';
import { anyOf, type Indices } from '../sets.js';
import { combine } from './combine.js';
import { mentionsIn, type Mention } from './mentions.js';
import { stanceOf, type Naming, type Stance } from './stance.js';
import { followsArticle, isBareNumber } from './terms.js';

/** The one rule: a message picks only if every word is accounted for, or is part of a further request. */
export function choose(scene: Scene): Choice | undefined {
  // "Nice, thanks" is not the city.
  if (scene.pieces.every(isHarmless)) return undefined;
  const stances = stancesOf(scene);
  const end = endOfTheChoice(stances);
  const [head, tail] = [stances.slice(0, end), stances.slice(end)];
  const choice = choiceIn(scene, head);
  if (tail.length === 0) return choice ?? aboutOptions(scene, stances);
  return (choice?.kind === 'pick' && withRest(scene, choice, head, tail)) || aboutOptions(scene, stances);
}

/** The options that a message plainly refers to, in the order said. */
export function mentioned(scene: Scene, isUnordered = false): Indices {
  if (scene.pieces.every(isHarmless)) return [];
  return inOrder(
    mentionsIn(scene, stancesOf(scene)).filter(
      ({ strength, fit }) => strength !== 'faint' && !(isUnordered && fit.via === 'position'),
    ),
  );
}

/** A message of more is about no option, and each clause costs a pass over every list. */
const MAX_CLAUSES = 30;

const stancesOf = (scene: Scene): Stance[] =>
  scene.clauses.length > MAX_CLAUSES ? [] : scene.clauses.map((clause) => stanceOf(scene, clause));
const inOrder = (mentions: readonly Mention[]): Indices => [
  ...new Set(mentions.flatMap(({ fit }) => fit.indices)),
];
const isNaming = (stance: Stance): stance is Naming => stance.kind === 'naming';

/** Where the words begin that are not understood, or that ask for something more: "and add breakfast". */
function endOfTheChoice(stances: readonly Stance[]): number {
  const firstNaming = stances.findIndex((stance) => isNaming(stance) && !stance.refusal);
  const end = stances.findIndex((stance, at) => {
    if (!isNaming(stance)) return stance.kind === 'other';
    if (at <= firstNaming || firstNaming < 0 || stance.refusal || joinedBy(stance.clause, 'correcting'))
      return false;
    const namesLoosely = !stance.terms.some((term) => isWholeLabel(term) || is(term, 'position'));
    return namesLoosely && (stance.verb !== undefined || (stance.isFramed && startsSentence(stance.clause)));
  });
  if (end < 0) return stances.length;
  // Courtesy between the two goes with what follows: "Ibis. Thanks, and is there parking?"
  return stances.slice(0, end).findLastIndex(({ kind }) => kind !== 'harmless') + 1;
}

/** What clauses come to whose words are all accounted for. */
function choiceIn(scene: Scene, all: readonly Stance[]): Choice | undefined {
  const last = all.findLastIndex(isNaming);
  if (last < 0) return undefined;
  const corrects = ({ kind, clause }: Stance): boolean => kind === 'denial' || joinedBy(clause, 'correcting');
  // After "red, no wait", only what follows counts.
  const start = all.slice(0, last + 1).findLastIndex(corrects);
  const stances = all.slice(Math.max(0, start));
  const namings = stances.filter(isNaming);
  const choice = combine(scene, namings);
  if (!choice) return undefined;
  const named = anyOf(...namings.map(({ fit }) => fit.indices));
  const remark: Choice = { kind: 'remark', via: choice.via, isWhole: choice.isWhole, indices: named };

  const after = all.slice(last + 1);
  const span = spanOf(stances.flatMap(({ clause }) => [...clause.joint, clause]));
  const isTakenBack = after.some(
    ({ kind, clause }) => kind === 'denial' || (joinedBy(clause, 'correcting', 'or') && isDangling(clause)),
  );
  // A pack may list a false friend whose words are each harmless.
  const isObjectedTo = cuesIn(scene, span, 'objection').some(
    (cue) => !scene.pieces.some((piece) => contains(piece, cue)),
  );
  const isAsked =
    namings.some(({ clause }) => isQuestion(scene, clause)) ||
    after.some(({ clause }) => !clause.pieces.every(isCourtesy) && isQuestion(scene, clause));
  if (isAsked || isTakenBack || isObjectedTo)
    return choice.indices.length > 0 || choice.kind === 'exclusion' ? remark : undefined;
  if (choice.kind !== 'pick')
    return choice.kind === 'several' && namings.some((naming) => isAnotherRequest(scene, naming))
      ? { ...remark, kind: 'request' }
      : choice;

  const wanted = namings.filter(({ refusal }) => !refusal);
  const verbs = new Set([...wanted, ...after].flatMap(({ verb }) => verb?.name ?? []));
  if (verbs.size > 1 || wanted.some((naming) => isAnotherRequest(scene, naming)))
    return { ...remark, kind: 'request' };

  // "And the second one" may go on from a question, and "buy 2" may be a count.
  const [opening] = stances;
  const isUnfinished = after.some(
    ({ kind, clause }) => kind === 'lead' || (clause.pieces.length === 0 && isDangling(clause)),
  );
  const goesOn =
    opening !== undefined &&
    stances
      .slice(0, stances.indexOf(namings[0] as Stance) + 1)
      .some(({ clause }) => joinedBy(clause, 'and', 'alongWith', 'or'));
  const isCount = wanted.some(
    ({ verb, terms }) =>
      verb && !verb.isHosts && terms.every((term) => isBareNumber(term) && !followsArticle(scene, term)),
  );
  if (isUnfinished || trailsOff(scene.pieces) || goesOn || isCount)
    return { ...choice, kind: choice.indices.length === 1 ? 'doubt' : 'several' };
  return { ...choice, verb: [...verbs][0], isCorrection: start >= 0 && !all.slice(0, start).some(isNaming) };
}

/** A verb with only part of a label may be about something else: "disable backups", "cancel my reservation". */
function isAnotherRequest({ text, list }: Scene, { verb, fit, clause }: Naming): boolean {
  if (!verb || fit.via !== 'label' || fit.isWhole) return false;
  if (!verb.isHosts && clause.pieces.some((piece) => is(piece, 'indefinite'))) return true;
  const options = fit.indices.flatMap((index) => list.options[index] ?? []);
  return options.every((option) => omitsVerb(text, option));
}

function withRest(
  scene: Scene,
  pick: Pick,
  head: readonly Stance[],
  tail: readonly Stance[],
): Pick | undefined {
  const wasPutAsAChoice = head.some((stance) =>
    isNaming(stance) ? stance.isFramed : stance.clause.pieces.some((piece) => is(piece, 'yes', 'please')),
  );
  const rest = restOf(
    scene,
    tail.map(({ clause }) => clause),
    wasPutAsAChoice,
  );
  const isOfAnother = ({ fit }: Mention): boolean =>
    !fit.indices.some((index) => pick.indices.includes(index)) ||
    (fit.kind === 'these' && fit.indices.length > pick.indices.length);
  return rest === undefined || mentionsIn(scene, tail).some(isOfAnother) ? undefined : { ...pick, rest };
}

/** What is left to say of a message that is not wholly understood. */
function aboutOptions(scene: Scene, stances: readonly Stance[]): Choice | undefined {
  const all = mentionsIn(scene, stances);
  const plain = all.filter(({ strength }) => strength !== 'faint');
  const isOwnTopic = changesTopic(scene);
  const mentions = plain.length > 0 || isOwnTopic || isDescription(scene) ? plain : all;
  const [first] = mentions;
  if (!first) return undefined;

  const indices = inOrder(mentions);
  const about = {
    via: mentions.some(({ fit }) => fit.via === 'position') ? ('position' as const) : first.fit.via,
    isWhole: mentions.every(({ fit }) => fit.isWhole),
    indices,
  };
  const isAsked = scene.clauses.some((clause) => isQuestion(scene, clause));
  if (isAsked || hasReservation(scene, wholeOf(scene)))
    return plain.length > 0 ? { kind: 'remark', ...about } : undefined;
  const isRequest = cuesIn(scene, wholeOf(scene), 'request', 'searching').length > 0;
  if (isRequest && !mentions.some(({ strength }) => strength === 'clause'))
    return { kind: 'request', ...about };
  return indices.length === 1
    ? { kind: 'doubt', ...about }
    : { kind: 'several', ...about, indices: anyOf(indices) };
}
