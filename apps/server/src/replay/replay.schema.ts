import type { ReplayDecision, ReplayDifference, ReplayReport } from '@whichone/client';
import { array, integer, named, nullable, object, string } from '../openapi/schema.js';
import { OUTCOME } from '../sessions/turn.schema.js';

const DECISION = named(
  'ReplayDecision',
  object<ReplayDecision>(
    { outcome: OUTCOME, rule: string(), reply: nullable(string()) },
    'A replayed outcome can also be of kind `needs_model`, if it takes an answer that was never recorded, or `refused`, if the request would get a 400.',
  ),
);

const DIFFERENCE = named(
  'ReplayDifference',
  object<ReplayDifference>({
    sessionId: string(),
    turn: integer(),
    text: string('What the user said, or the id of the option that they clicked.'),
    change: string('The kind of change, such as `select → ask:list_paused`, or `wording`.'),
    recorded: DECISION,
    replayed: DECISION,
  }),
);

export const REPLAY_REPORT = named(
  'ReplayReport',
  object<ReplayReport>({
    sessions: integer(),
    turns: integer('How many were decided again.'),
    differences: array(DIFFERENCE, 'The turns whose outcome changed.'),
    wordingChanges: array(DIFFERENCE, 'The turns with the same outcome and another reply.'),
    summary: array(
      object<ReplayReport['summary'][number]>({ change: string(), count: integer() }),
      'The kinds of change among `differences`, commonest first.',
    ),
  }),
);
