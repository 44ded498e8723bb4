// Why a turn may have gone wrong. Some reasons show in the turn itself, and others in what the user did next.
import {
  type EventData,
  type Option,
  type Outcome,
  type QuestionEnd,
  type Suspicion,
  SUSPICIONS,
} from '@whichone/contract';
import { searchableText } from '../fold-text.js';
import { stretchesOf } from './unknown-words.js';

/** What Whichone chose on the user's behalf. A click is the user's own doing. */
export function picksOf(outcome: Outcome): readonly Option[] {
  if (outcome.kind === 'execute') return [outcome.action.target];
  if (!('via' in outcome) || outcome.via === 'click') return [];
  return outcome.kind === 'select' ? [outcome.option] : outcome.options;
}

/** A question counts as walked away from until it is answered, as the last one of a session never is. */
export function firstSuspicion(
  text: string | undefined,
  { outcome, words }: EventData['TurnCompleted'],
  isByModel: boolean,
): Suspicion | null {
  if (outcome.kind === 'ask') return 'walked_away';
  const picks = picksOf(outcome);
  if (text === undefined || picks.length === 0) return null;
  if (isByModel) return 'model';
  if ('via' in outcome && outcome.via !== 'label') return null;
  if (words) return misfitOf(wordsOf(stretchesOf(text, words, 'label').join(' ')), picks, 'every');
  // An early release did not record which words it took for the label, so one that fits is all there is to go by.
  return 'via' in outcome ? misfitOf(wordsOf(text), picks, 'some') : null;
}

/** Whether the user left our question for something else. Another try at an answer is no such thing. */
export function walksAway(outcome: Outcome, questionEnd: QuestionEnd | undefined): boolean {
  if (questionEnd === 'answered' || questionEnd === 'declined') return false;
  return outcome.kind === 'stop' || (outcome.kind === 'pass' && outcome.reason === 'new_topic');
}

export const stronger = (one: Suspicion | null, other: Suspicion): Suspicion =>
  one && SUSPICIONS.indexOf(one) < SUSPICIONS.indexOf(other) ? one : other;

/** Spaces do not count, so "wi fi" is all of Wi-Fi. */
function misfitOf(
  said: readonly string[],
  picks: readonly Option[],
  mustFit: 'every' | 'some',
): Suspicion | null {
  if (said.length === 0) return null;
  const names = picks.map(({ label, aliases = [] }) => [label, ...aliases].map(wordsOf));
  const allSaid = said.join('');
  const isWhole = (name: readonly string[]): boolean => name.every((word) => allSaid.includes(word));
  if (names.every((ofOption) => ofOption.some(isWhole))) return null;
  const known = [...names.flat(), ...picks.map(({ description = '' }) => wordsOf(description))];
  const isKnown = (word: string): boolean => known.some((name) => name.join('').includes(word));
  return said[mustFit](isKnown) ? 'partial_label' : 'typo';
}

const wordsOf = (text: string): string[] => searchableText(text).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
