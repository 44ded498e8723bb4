import { LIMITS } from '@whichone/contract';
import type { Json, Option, Screen, Widget } from '@whichone/conversation';
import { Flag, NestedList, Text, TextList } from './kinds.js';
import { Payload } from './payload.js';

export class TargetRequest {
  @Text("The host's id for it.")
  readonly id!: string;

  @Text('What the user sees.')
  readonly label!: string;
}

export class OptionRequest extends TargetRequest implements Option {
  @TextList('Other names for it.', { optional: true, mayBeEmpty: true, maxItems: LIMITS.aliases })
  readonly aliases?: readonly string[];

  @Text('More about it.', { optional: true, mayBeBlank: true, maxLength: LIMITS.text })
  readonly description?: string;

  @Text('A mark shown beside the label, such as "A", by which it can be chosen.', { optional: true })
  readonly badge?: string;

  @Flag('Choosing it by text needs a yes.', { optional: true })
  readonly confirm?: boolean;

  @TextList('The ids of the capabilities that it supports. By default, the first capability.', {
    optional: true,
    mayBeEmpty: true,
    maxItems: LIMITS.capabilities,
  })
  readonly capabilities?: readonly string[];

  @Payload(
    `Any JSON of up to ${LIMITS.payloadBytes} bytes and ${LIMITS.payloadDepth} levels. It comes back as sent.`,
  )
  readonly payload?: Json;
}

export class WidgetRequest implements Widget {
  @Text('Also the `listId` of clicks on its items.')
  readonly id!: string;

  @Text('The title that the user sees.')
  readonly label!: string;

  @NestedList(OptionRequest, 'Its items, in displayed order.', { mayBeEmpty: true, maxItems: LIMITS.options })
  readonly options!: readonly Option[];
}

export class ScreenRequest implements Screen {
  @NestedList(WidgetRequest, 'Every widget that is visible now.', {
    mayBeEmpty: true,
    maxItems: LIMITS.widgets,
  })
  readonly widgets!: readonly Widget[];

  @Text('The widget with the focus. Leaving it out keeps the focus; `null` clears it.', {
    optional: true,
    nullable: true,
  })
  readonly activeWidgetId?: string | null;
}
