import {
  ASK_REASONS,
  EVENT_TYPES,
  type EventType,
  type Json,
  LIST_STATUSES,
  OUTCOME_KINDS,
  PASS_REASONS,
  SOURCES,
  STOP_SCOPES,
  VIAS,
} from '@whichone/contract';
import { field, LIMITS, OneOf, Satisfies, Text, TextList } from '@whichone/requests';
import type { Expectation } from './scenario.js';

const optional = true;
const nullable = true;

/** A misspelt type in `without` would hold for ever, so only real ones are taken. */
function EventTypes(description: string): PropertyDecorator {
  const faultOf = (types: unknown): string | undefined => {
    if (!Array.isArray(types)) return 'must be a list';
    const index = types.findIndex((type: EventType) => !EVENT_TYPES.includes(type));
    return index < 0 ? undefined : `has ${JSON.stringify(types[index])}, which is no type of event`;
  };
  return field(description, { optional }, { schema: {}, rules: [Satisfies('eventTypes', faultOf)] });
}

export class ExpectationRequest implements Expectation {
  @Text('The label or id of the selected option.', { optional })
  readonly select?: string;

  @Text("The label or id of the command's target.", { optional })
  readonly execute?: string;

  @Text('The label or id of what a passed message is about.', { optional })
  readonly about?: string;

  @OneOf(ASK_REASONS, 'It asks, for this reason.', { optional })
  readonly ask?: string;

  @OneOf(STOP_SCOPES, 'It stops, with this scope.', { optional })
  readonly stop?: string;

  @OneOf(PASS_REASONS, 'It passes, for this reason.', { optional })
  readonly pass?: string;

  @OneOf(OUTCOME_KINDS, 'The outcome is of this kind.', { optional })
  readonly kind?: string;

  @OneOf(OUTCOME_KINDS, 'The outcome is of another kind.', { optional })
  readonly not?: string;

  @OneOf(SOURCES, 'Which list the option came from.', { optional })
  readonly source?: string;

  @OneOf(VIAS, 'How the option was chosen.', { optional })
  readonly via?: string;

  @Text("The capability of the outcome's action.", { optional })
  readonly capability?: string;

  @Text('The action that a stop reaches.', { optional })
  readonly actionId?: string;

  @field("The selected option's payload.", { optional, nullable }, { schema: {}, rules: [] })
  readonly payload?: Json;

  @Text('The reply, or `null` for none.', { optional, nullable, maxLength: LIMITS.text })
  readonly reply?: string | null;

  @Text('The rule that decides.', { optional })
  readonly rule?: string;

  @TextList('The labels on offer, or `null` for none.', { optional, nullable, maxItems: LIMITS.options })
  readonly pills?: readonly string[] | null;

  @OneOf(LIST_STATUSES, "The chat list's status, or `null` for none.", { optional, nullable })
  readonly list?: string | null;

  @EventTypes('These occur, in this order.')
  readonly events?: readonly EventType[];

  @EventTypes('These do not occur.')
  readonly without?: readonly EventType[];

  @TextList('The grounding sets, as `type:size`.', { optional, mayBeEmpty: true, maxItems: LIMITS.options })
  readonly sets?: readonly string[];
}
