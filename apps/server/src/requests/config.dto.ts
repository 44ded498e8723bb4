import {
  type Capability,
  Configuration,
  LIMITS,
  localeFault,
  type Option,
  Policy,
  ReplayRequest as ReplaySchema,
  type TagChanges,
  tagChangesFault,
  type Tags,
  tagsFault,
  timeZoneFault,
  type Wording,
  WORDING_KEYS,
  WRITES,
} from '@whichone/contract';
import { Field, Flag, Integer, Nested, NestedList, Obeys, OneOf, Text, TextList } from './kinds.js';
import { OptionRequest } from './option.dto.js';

const optional = true;
const nullable = true;
const { pausedOrdinals, afterStop, whenUnsure, modelPicks } = Policy.shape;

class PolicyRequest implements Partial<Policy> {
  @OneOf(pausedOrdinals.options, { optional }) readonly pausedOrdinals?: Policy['pausedOrdinals'];
  @Integer({ optional, nullable }) readonly pausedTurns?: number | null;
  @OneOf(afterStop.options, { optional }) readonly afterStop?: Policy['afterStop'];
  @Integer({ optional, nullable }) readonly softActiveTurns?: number | null;
  @OneOf(whenUnsure.options, { optional }) readonly whenUnsure?: Policy['whenUnsure'];
  @Integer({ optional, nullable }) readonly confirmMinutes?: number | null;
  @Flag({ optional }) readonly earlierLists?: boolean;
  @OneOf(modelPicks.options, { optional }) readonly modelPicks?: Policy['modelPicks'];
}

class CapabilityRequest implements Capability {
  @Text() readonly id!: string;
  @TextList({ maxItems: LIMITS.verbs }) readonly verbs!: readonly string[];
}

/** It has a field for each reply. */
class WordingRequest {
  [key: string]: string | undefined;

  constructor() {
    for (const key of WORDING_KEYS) this[key] = undefined;
  }
}
for (const key of WORDING_KEYS) Text({ optional, maxLength: LIMITS.wording })(WordingRequest.prototype, key);

export class ConfigRequest implements Configuration {
  static readonly schema = Configuration;
  @Text({ optional }) readonly userId?: string;
  @Field({ optional }, {}, Obeys(tagsFault)) readonly tags?: Tags;
  @Nested(PolicyRequest, { optional }) readonly policy?: Partial<Policy>;
  @NestedList(CapabilityRequest, { optional, mayBeEmpty: true, maxItems: LIMITS.capabilities })
  readonly capabilities?: readonly Capability[];
  @NestedList(OptionRequest, { optional, mayBeEmpty: true, maxItems: LIMITS.catalog })
  readonly catalog?: readonly Option[];
  @Nested(WordingRequest, { optional }) readonly wording?: Partial<Wording>;
  @Text({ optional }, Obeys(localeFault)) readonly locale?: string;
  @Text({ optional }, Obeys(timeZoneFault)) readonly timeZone?: string;
}

export class TagsRequest {
  static readonly schema = WRITES.changeTags;
  @Field({}, {}, Obeys(tagChangesFault)) readonly tags!: TagChanges;
}

export class ReplayRequest {
  static readonly schema = ReplaySchema;
  @Nested(PolicyRequest, { optional }) readonly policy?: Partial<Policy>;
}
