import {
  type Facts,
  factsFault,
  type Json,
  LIMITS,
  type Option,
  payloadFault,
  Screen,
  type Target,
  type Widget,
} from '@whichone/contract';
import { Field, Flag, NestedList, Obeys, OneOf, Text, TextList } from './kinds.js';

const optional = true;

export const Verbs = (): PropertyDecorator =>
  TextList({ optional, mayBeEmpty: true, maxItems: LIMITS.verbs });

export class TargetRequest implements Target {
  @Text() readonly id!: string;
  @Text() readonly label!: string;
}

export class OptionRequest extends TargetRequest implements Option {
  @TextList({ optional, mayBeEmpty: true, maxItems: LIMITS.aliases }) readonly aliases?: readonly string[];
  @Text({ optional, mayBeBlank: true, maxLength: LIMITS.text }) readonly description?: string;
  @Text({ optional }) readonly badge?: string;
  @Flag({ optional }) readonly confirm?: boolean;
  @TextList({ optional, mayBeEmpty: true, maxItems: LIMITS.capabilities })
  readonly capabilities?: readonly string[];
  @Field({ optional, nullable: true }, {}, Obeys(payloadFault)) readonly payload?: Json;
  @OneOf(['yes', 'no'], { optional }) readonly means?: Option['means'];
  @Field({ optional }, {}, Obeys(factsFault)) readonly facts?: Facts;
}

export class WidgetRequest extends TargetRequest implements Widget {
  @NestedList(OptionRequest, { mayBeEmpty: true, maxItems: LIMITS.options })
  readonly options!: readonly Option[];
  @Verbs() readonly verbs?: readonly string[];
  @Flag({ optional }) readonly multiple?: boolean;
  @Text({ optional }) readonly noun?: string;
}

export class ScreenRequest implements Screen {
  static readonly schema = Screen;
  @NestedList(WidgetRequest, { mayBeEmpty: true, maxItems: LIMITS.widgets })
  readonly widgets!: readonly Widget[];
  @Text({ optional, nullable: true }) readonly activeWidgetId?: string | null;
}
