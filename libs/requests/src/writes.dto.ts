import { LIMITS } from '@whichone/contract';
import type {
  ActionReport,
  Click,
  Feedback,
  HostList,
  HostReply,
  Option,
  Screen,
  Utterance,
} from '@whichone/conversation';
import { Flag, Integer, Nested, NestedList, OneOf, Text } from './kinds.js';
import { OptionRequest, ScreenRequest, TargetRequest } from './option.dto.js';

const MessageId = (): PropertyDecorator => Text("The host's id for the message.", { optional: true });

export class UtteranceRequest implements Utterance {
  @Text('What the user typed or said.', { maxLength: LIMITS.text })
  readonly text!: string;

  @MessageId()
  readonly messageId?: string;

  @Nested(ScreenRequest, 'What was visible. It is applied first, in the same append.', { optional: true })
  readonly screen?: Screen;

  @Text('The pills that the user was looking at. A pick from an outdated list gets `stale_list`.', {
    optional: true,
  })
  readonly seenListId?: string;

  @Flag('The host has already run it as a command, so it is a new topic.', { optional: true })
  readonly handled?: boolean;
}

export class OptionsRequest implements HostList {
  @Text("Generated if left out. It cannot be a widget's id.", { optional: true })
  readonly listId?: string;

  @MessageId()
  readonly messageId?: string;

  @Text('The message with which the host shows the list.', { optional: true, maxLength: LIMITS.text })
  readonly prompt?: string;

  @NestedList(OptionRequest, 'In displayed order, each with an id of its own.', { maxItems: LIMITS.options })
  readonly options!: readonly Option[];
}

export class ClickRequest implements Click {
  @Text("The pills' `listId`, or a widget's id.")
  readonly listId!: string;

  @Text('The option that was clicked.')
  readonly optionId!: string;
}

export class ActionRequest implements ActionReport {
  @Text("An outcome's `actionId`, or the host's id for an action of its own.")
  readonly actionId!: string;

  @OneOf(['running', 'done', 'failed', 'cancelled'], 'Where the action stands.')
  readonly status!: ActionReport['status'];

  @Text('The id of the capability that it uses.', { optional: true })
  readonly capability?: string;

  @Nested(TargetRequest, 'What it acts on, which "it" can then refer to.', { optional: true })
  readonly target?: TargetRequest;
}

export class ReplyRequest implements HostReply {
  @Text('What the host said.', { maxLength: LIMITS.text })
  readonly text!: string;

  @MessageId()
  readonly messageId?: string;

  @Flag('The host awaits a free answer, not a pick from its list.', { optional: true })
  readonly asks?: boolean;
}

// eslint-disable-next-line @typescript-eslint/no-extraneous-class -- a reset takes no fields, and refuses any
export class ResetRequest {}

export class FeedbackRequest implements Feedback {
  @Integer('The turn that is judged.', { minimum: 1 })
  readonly turn!: number;

  @OneOf(['right', 'wrong'], 'Whether its outcome was what the user meant.')
  readonly verdict!: Feedback['verdict'];

  @Text('The option that the user meant.', { optional: true })
  readonly expectedOptionId?: string;
}
