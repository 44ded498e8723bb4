import * as z from 'zod';
import { PolicyChanges } from './configuration.js';
import { count, type Infer } from './kinds.js';
import { Outcome } from './outcome.js';

export const ReplayRequest = z.strictObject({
  policy: PolicyChanges.optional().describe("Keys to try in place of the session's own."),
});

export type ReplayDecision = Infer<typeof ReplayDecision>;
export const ReplayDecision = z
  .object({
    outcome: z.union([Outcome, z.object({ kind: z.enum(['needs_model', 'refused']) })]),
    rule: z.string(),
    reply: z.string().nullable(),
  })
  .describe(
    'A replayed outcome can also be of kind `needs_model`, if it takes an answer that was never recorded, or `refused`, if the request would get a 400.',
  );

export type ReplayDifference = Infer<typeof ReplayDifference>;
export const ReplayDifference = z.object({
  sessionId: z.string(),
  tenant: z.string().optional(),
  turn: count,
  text: z.string().describe('What the user said, or the id of the option that they clicked.'),
  change: z.string().describe('The kind of change, such as `select → ask:list_paused`, or `wording`.'),
  recorded: ReplayDecision,
  replayed: ReplayDecision,
});

/** The answer of `POST /v1/sessions/{id}/replay`, and the output of `whichone replay --json`. */
export type ReplayReport = Infer<typeof ReplayReport>;
export const ReplayReport = z.object({
  sessions: count,
  turns: count.describe('How many were decided again.'),
  differences: z.array(ReplayDifference).describe('The turns whose outcome changed.'),
  wordingChanges: z.array(ReplayDifference).describe('The turns with the same outcome and another reply.'),
  summary: z
    .array(z.object({ change: z.string(), count }))
    .describe('The kinds of change among `differences`, commonest first.'),
});

/** A scenario file in YAML, or JSON Lines for `import`. */
export const EXPORT_FORMATS = ['scenario', 'events'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export const ExportQuery = z.strictObject({
  as: z.enum(EXPORT_FORMATS).optional().describe('`scenario` by default.'),
});
