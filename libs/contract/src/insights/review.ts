import * as z from 'zod';
import { count, type Infer } from '../kinds.js';
import { Freshness, Page, TurnSummary } from './pages.js';
import { SUSPICIONS } from './vocabulary.js';

const likelihood = z.number().describe('An estimate, from 0 to 1, that such a turn went wrong.');

export type TurnToReview = Infer<typeof TurnToReview>;
export const TurnToReview = TurnSummary.extend({ likelihood });

export type SuspicionFigures = Infer<typeof SuspicionFigures>;
export const SuspicionFigures = z.object({
  suspicion: z.enum(SUSPICIONS),
  likelihood,
  waiting: count.describe('Such turns with no verdict.'),
  right: count,
  wrong: count,
});

export type ReviewPage = Infer<typeof ReviewPage>;
export const ReviewPage = Page.extend({
  turns: z
    .array(TurnToReview)
    .describe('Those with no verdict: the likeliest to be wrong first, then the newest.'),
  waiting: count.describe('The length of the whole queue.'),
  suspicions: z.array(SuspicionFigures).describe('The likeliest first, whatever the filter `suspicion` is.'),
});

export type RulePrecision = Infer<typeof RulePrecision>;
export const RulePrecision = z.object({
  rule: z.string(),
  locale: z.string(),
  turns: count,
  right: count,
  wrong: count,
  sample: count.describe('The turns with a verdict.'),
  precision: z.number().describe('The share of the sample that is right.'),
  low: z.number().describe('The lower end of its 95% Wilson interval.'),
  high: z.number().describe('The upper end.'),
});

export type Precision = Infer<typeof Precision>;
export const Precision = Freshness.extend({
  rules: z.array(RulePrecision).describe('Each rule and locale that has a verdict, the least precise first.'),
});

export type UnknownWord = Infer<typeof UnknownWord>;
export const UnknownWord = z.object({
  word: z.string().describe('The newest of its spellings, in lower case.'),
  locale: z.string(),
  count: count.describe('The turns that it held back.'),
});

export type UnknownWords = Infer<typeof UnknownWords>;
export const UnknownWords = Freshness.extend({
  words: z.array(UnknownWord).describe('The most frequent first.'),
});
