import type { Choice, Pick } from '../message.js';
import { joinedBy, startsSentence } from '../reading/clauses.js';
import { is, isHarmless, isWholeLabel } from '../reading/pieces.js';
import { hasReservation, isQuestion, restOf } from '../reading/rest.js';
import { cuesIn, wholeOf, type Scene } from '../reading/scene.js';
import { changesTopic, isDescription } from '../reading/topic.js';
import { once } from '../remembered.js';
import { anyOf, type Indices } from '../sets.js';
import { mentionsIn, type Mention } from './mentions.js';
import { isNaming, stanceOf, type Stance } from './stance.js';
import { choiceIn } from './understood.js';

/** What a message says of one list's options, as it was typed. */
export interface Verdict {
  /** The one rule: a message picks only if every word is accounted for, or is part of a further request. */
  readonly understood: Choice | undefined;
  /** That, or else what is left to say of the options. */
  choice(): Choice | undefined;
  /** The options that it plainly refers to, in the order said. */
  mentioned(isUnordered?: boolean): Indices;
}

/** A message of more is about no option, and each clause costs a pass over every list. */
const MAX_CLAUSES = 30;

export function verdictOn(scene: Scene): Verdict {
  // "Nice, thanks" is not the city.
  const saysNothing = scene.pieces.every(isHarmless) || scene.clauses.length > MAX_CLAUSES;
  const stances = saysNothing ? [] : scene.clauses.map((clause) => stanceOf(scene, clause));
  const understood = understoodIn(scene, stances);
  const mentions = once(() => mentionsIn(scene, stances));
  return {
    understood,
    choice: once(() => understood ?? aboutOptions(scene, mentions())),
    mentioned: (isUnordered) =>
      inOrder(
        mentions().filter(
          ({ prominence, fit }) => prominence !== 'faint' && !(isUnordered && fit.via === 'position'),
        ),
      ),
  };
}

function understoodIn(scene: Scene, stances: readonly Stance[]): Choice | undefined {
  const end = endOfTheChoice(stances);
  const [head, tail] = [stances.slice(0, end), stances.slice(end)];
  const choice = choiceIn(scene, head);
  if (tail.length === 0) return choice;
  return choice?.kind === 'pick' ? withRest(scene, choice, head, tail) : undefined;
}

const inOrder = (mentions: readonly Mention[]): Indices => [
  ...new Set(mentions.flatMap(({ fit }) => fit.indices)),
];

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
function aboutOptions(scene: Scene, all: readonly Mention[]): Choice | undefined {
  if (all.length === 0) return undefined;
  const plain = all.filter(({ prominence }) => prominence !== 'faint');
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
  if (isRequest && !mentions.some(({ prominence }) => prominence === 'clause'))
    return { kind: 'request', ...about };
  return indices.length === 1
    ? { kind: 'doubt', ...about }
    : { kind: 'several', ...about, indices: anyOf(indices) };
}
