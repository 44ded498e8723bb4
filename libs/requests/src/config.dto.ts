import { LIMITS } from '@whichone/contract';
import {
  BUILT_IN_SETTINGS,
  type Capability,
  type Configuration,
  type Option,
  type Policy,
  type Wording,
} from '@whichone/conversation';
import { Integer, Nested, NestedList, OneOf, Text, TextList } from './kinds.js';
import { OptionRequest } from './option.dto.js';
import { Tags } from './tags.js';

export class PolicyRequest implements Partial<Policy> {
  @OneOf(
    ['always', 'grace'],
    'Whether a position selects from a paused list at any time, or only at first.',
    {
      optional: true,
    },
  )
  readonly pausedOrdinals?: Policy['pausedOrdinals'];

  @Integer('The messages after which a paused list lapses; `null` for never.', {
    optional: true,
    nullable: true,
  })
  readonly pausedTurns?: number | null;

  @OneOf(['close', 'discard'], 'Whether a stopped list can be reopened, or is forgotten.', { optional: true })
  readonly afterStop?: Policy['afterStop'];

  @Integer('The messages for which a list stays selectable after a selection; `null` for ever.', {
    optional: true,
    nullable: true,
  })
  readonly softActiveTurns?: number | null;
}

class CapabilityRequest implements Capability {
  @Text('Comes back as `action.capability`.')
  readonly id!: string;

  @TextList('The words that ask for it, such as "open" and "go to".', { maxItems: LIMITS.verbs })
  readonly verbs!: readonly string[];
}

/** Its fields are the keys of the built-in wording. */
// eslint-disable-next-line @typescript-eslint/no-extraneous-class
class WordingRequest {}
for (const [key, reply] of Object.entries(BUILT_IN_SETTINGS.wording)) {
  Text(`By default: ${reply}`, { optional: true, maxLength: LIMITS.wording })(WordingRequest.prototype, key);
}

export class ConfigRequest implements Configuration {
  @Text('Who is chatting. It filters sessions and turns.', { optional: true })
  readonly userId?: string;

  @Tags('Pairs such as tenant and release, which filter sessions and analytics.')
  readonly tags?: Readonly<Record<string, string>>;

  @Nested(PolicyRequest, 'How long lists stay selectable.', { optional: true })
  readonly policy?: Partial<Policy>;

  @NestedList(CapabilityRequest, 'What the host can do to a target.', {
    optional: true,
    mayBeEmpty: true,
    maxItems: LIMITS.capabilities,
  })
  readonly capabilities?: readonly Capability[];

  @NestedList(OptionRequest, 'The targets that a command can name at any time.', {
    optional: true,
    mayBeEmpty: true,
    maxItems: LIMITS.catalog,
  })
  readonly catalog?: readonly Option[];

  @Nested(WordingRequest, 'Replies to use instead of the built-in ones.', { optional: true })
  readonly wording?: Partial<Wording>;
}

export class TagsRequest {
  @Tags('The tags to set.')
  readonly tags!: Readonly<Record<string, string>>;
}
