import {
  ACTION_STATUSES,
  ActionReport,
  Click,
  EXPECTED_KINDS,
  Feedback,
  HostList,
  HostReply,
  LIMITS,
  localeFault,
  type Option,
  type Screen,
  type Target,
  UtteranceOnScreen,
  VERDICTS,
  WRITES,
} from '@whichone/contract';
import { Flag, Integer, Nested, NestedList, Obeys, OneOf, Text } from './kinds.js';
import { OptionRequest, ScreenRequest, TargetRequest, Verbs } from './option.dto.js';

const optional = true;

export class UtteranceRequest implements UtteranceOnScreen {
  static readonly schema = UtteranceOnScreen;
  @Text({ maxLength: LIMITS.text }) readonly text!: string;
  @Text({ optional }) readonly messageId?: string;
  @Text({ optional }) readonly seenListId?: string;
  @Flag({ optional }) readonly handled?: boolean;
  @Text({ optional }, Obeys(localeFault)) readonly locale?: string;
  @Nested(ScreenRequest, { optional }) readonly screen?: Screen;
}

export class OptionsRequest implements HostList {
  static readonly schema = HostList;
  @Text({ optional }) readonly listId?: string;
  @Text({ optional }) readonly messageId?: string;
  @Text({ optional, maxLength: LIMITS.text }) readonly prompt?: string;
  @NestedList(OptionRequest, { maxItems: LIMITS.options }) readonly options!: readonly Option[];
  @Verbs() readonly verbs?: readonly string[];
  @Flag({ optional }) readonly multiple?: boolean;
  @Text({ optional }) readonly noun?: string;
  @Integer({ optional }) readonly firstNumber?: number;
}

export class ClickRequest implements Click {
  static readonly schema = Click;
  @Text() readonly listId!: string;
  @Text() readonly optionId!: string;
}

export class ActionRequest implements ActionReport {
  static readonly schema = ActionReport;
  @Text() readonly actionId!: string;
  @OneOf(ACTION_STATUSES) readonly status!: ActionReport['status'];
  @Text({ optional }) readonly capability?: string;
  @Nested(TargetRequest, { optional }) readonly target?: Target;
}

export class ReplyRequest implements HostReply {
  static readonly schema = HostReply;
  @Text({ maxLength: LIMITS.text }) readonly text!: string;
  @Text({ optional }) readonly messageId?: string;
  @Flag({ optional }) readonly asks?: boolean;
  @NestedList(OptionRequest, { optional, mayBeEmpty: true, maxItems: LIMITS.options })
  readonly options?: readonly Option[];
  @Text({ optional }) readonly listId?: string;
  @Verbs() readonly verbs?: readonly string[];
  @Flag({ optional }) readonly multiple?: boolean;
  @Text({ optional }) readonly noun?: string;
}

// eslint-disable-next-line @typescript-eslint/no-extraneous-class -- a reset takes no fields, and refuses any
export class ResetRequest {
  static readonly schema = WRITES.reset;
}

export class FeedbackRequest implements Feedback {
  static readonly schema = Feedback;
  @Integer({ minimum: 1 }) readonly turn!: number;
  @OneOf(VERDICTS) readonly verdict!: Feedback['verdict'];
  @Text({ optional }) readonly expectedOptionId?: string;
  @OneOf(EXPECTED_KINDS, { optional }) readonly expectedKind?: Feedback['expectedKind'];
  @Text({ optional }) readonly expectedListId?: string;
}
