import * as z from 'zod';
import { count, type Infer, time } from './kinds.js';
import { LIST_STATUSES } from './list-status.js';

export const GROUNDING_SET_TYPES = [
  'active_options',
  'paused_options',
  'widget_options',
  'recent_referents',
  'capabilities',
] as const;
export type GroundingSetType = (typeof GROUNDING_SET_TYPES)[number];

export type GroundingSet = Infer<typeof GroundingSet>;
export const GroundingSet = z.object({ type: z.enum(GROUNDING_SET_TYPES), size: count });

/** A list that a message could have referred to. */
export type CompetingList = Infer<typeof CompetingList>;
export const CompetingList = z.object({
  listId: z.string(),
  status: z.enum([...LIST_STATUSES, 'widget', 'focused_widget']),
  behindFloor: z.literal(true).optional().describe('The host had the floor, and the list was behind it.'),
});

/** `control` is a yes, no, stop, cue or repair. `objection` is a question, condition or negation. */
export const WORD_ROLES = [
  'label',
  'position',
  'fact',
  'choosing',
  'courtesy',
  'noun',
  'verb',
  'control',
  'objection',
  'rest',
  'channel',
  'unknown',
] as const;
export type WordRole = (typeof WORD_ROLES)[number];

/** How a stretch of a message was accounted for: from, to (UTF-16 offsets into its text) and role. */
export type WordSpan = Infer<typeof WordSpan>;
export const WordSpan = z.tuple([count, count, z.enum(WORD_ROLES)]);

export type ModelCall = Infer<typeof ModelCall>;
export const ModelCall = z.object({
  callId: z.string(),
  deadline: time,
  set: z.enum(GROUNDING_SET_TYPES),
  listId: z.string().optional().describe('Missing when the candidates are referents.'),
  candidateIds: z.array(z.string()),
  verb: z.string().optional().describe('What the message asked to be done with the candidate, if it said.'),
  earlierText: z
    .string()
    .optional()
    .describe('The description that the model is to match, if this message only said which list it meant.'),
  words: z.array(WordSpan).optional().describe('How far the rules got with the message.'),
  provider: z.string(),
  model: z.string(),
  promptVersion: count,
});

export type ModelUsage = Infer<typeof ModelUsage>;
export const ModelUsage = z.object({
  durationMs: z.number(),
  inputTokens: z.number().optional(),
  outputTokens: z.number().optional(),
});
