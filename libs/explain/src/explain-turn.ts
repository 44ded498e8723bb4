import type { Option, Outcome } from '@whichone/contract';
import { effectsOf } from './effects.js';
import { headlineOf } from './headline.js';
import { reasonsOf } from './reasons.js';
import { type SomeEvent, turnOf } from './turn.js';
import { type Stretch, stretchesOf } from './words.js';

/** A field of the outcome that leaves something for the host to do or to know. */
export interface Handover {
  readonly field: 'rest' | 'verb' | 'about' | 'mentions' | 'candidates';
  readonly values: readonly string[];
}

export interface Explanation {
  readonly headline: string;
  /** Whole sentences: why, and then what it did to the lists. */
  readonly sentences: readonly string[];
  /** How the message was accounted for. None for a click, or for a turn that did not record it. */
  readonly words: readonly Stretch[];
  readonly handovers: readonly Handover[];
}

/** Explains a turn from nothing but its own events. Gives nothing for a host's write, or while the model thinks. */
export function explainTurn(events: readonly SomeEvent[]): Explanation | undefined {
  const turn = turnOf(events);
  if (!turn) return undefined;
  const { outcome, words: spans = [] } = turn.completed;
  const text = turn.find('UtteranceReceived')?.text;
  const words = text !== undefined && spans.length > 0 ? stretchesOf(text, spans) : [];
  return {
    headline: headlineOf(outcome, events),
    sentences: [...reasonsOf(turn, words), ...effectsOf(turn)],
    words,
    handovers: handoversOf(outcome).filter(({ values }) => values.length > 0),
  };
}

function handoversOf(outcome: Outcome): Handover[] {
  const labels = (options: readonly Option[] = []): string[] => options.map(({ label }) => label);
  const given = (text: string | undefined): string[] => (text === undefined ? [] : [text]);
  if (outcome.kind !== 'pass') {
    return [
      { field: 'verb', values: given('verb' in outcome ? outcome.verb : undefined) },
      { field: 'rest', values: given('rest' in outcome ? outcome.rest : undefined) },
    ];
  }
  const { about, mentions = [], candidates } = outcome;
  return [
    mentions.length > 0
      ? { field: 'mentions', values: labels(mentions) }
      : { field: 'about', values: given(about?.label) },
    { field: 'candidates', values: labels(candidates) },
  ];
}
