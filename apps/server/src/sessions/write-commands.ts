import { Injectable } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { SessionKey, Turn, Write, WriteType } from '@whichone/contract';
import { Sessions, type WriteOptions } from '@whichone/engine';

abstract class WriteCommand<Type extends WriteType = WriteType> extends Command<Turn> {
  abstract readonly type: Type;

  constructor(
    readonly session: SessionKey,
    readonly body: Extract<Write, { type: Type }>['body'],
    readonly options: WriteOptions,
  ) {
    super();
  }
}

/** Every write is the engine's to load, decide and append: only `decide` needs to tell them apart. */
@Injectable()
class WriteHandler implements ICommandHandler<WriteCommand> {
  constructor(private readonly sessions: Sessions) {}

  execute({ session, type, body, options }: WriteCommand): Promise<Turn> {
    return this.sessions.write(session, { type, body } as Write, options);
  }
}

export class HandleUtterance extends WriteCommand<'say'> {
  readonly type = 'say';
}
@CommandHandler(HandleUtterance)
class HandleUtteranceHandler extends WriteHandler {}

export class ShowOptions extends WriteCommand<'showOptions'> {
  readonly type = 'showOptions';
}
@CommandHandler(ShowOptions)
class ShowOptionsHandler extends WriteHandler {}

export class HandleClick extends WriteCommand<'click'> {
  readonly type = 'click';
}
@CommandHandler(HandleClick)
class HandleClickHandler extends WriteHandler {}

export class SetScreen extends WriteCommand<'setScreen'> {
  readonly type = 'setScreen';
}
@CommandHandler(SetScreen)
class SetScreenHandler extends WriteHandler {}

export class ReportAction extends WriteCommand<'reportAction'> {
  readonly type = 'reportAction';
}
@CommandHandler(ReportAction)
class ReportActionHandler extends WriteHandler {}

export class RecordReply extends WriteCommand<'recordReply'> {
  readonly type = 'recordReply';
}
@CommandHandler(RecordReply)
class RecordReplyHandler extends WriteHandler {}

export class ConfigureSession extends WriteCommand<'configure'> {
  readonly type = 'configure';
}
@CommandHandler(ConfigureSession)
class ConfigureSessionHandler extends WriteHandler {}

export class ChangeTags extends WriteCommand<'changeTags'> {
  readonly type = 'changeTags';
}
@CommandHandler(ChangeTags)
class ChangeTagsHandler extends WriteHandler {}

export class ResetSession extends WriteCommand<'reset'> {
  readonly type = 'reset';
}
@CommandHandler(ResetSession)
class ResetSessionHandler extends WriteHandler {}

export class GiveFeedback extends WriteCommand<'giveFeedback'> {
  readonly type = 'giveFeedback';
}
@CommandHandler(GiveFeedback)
class GiveFeedbackHandler extends WriteHandler {}

export const WRITE_HANDLERS = [
  HandleUtteranceHandler,
  ShowOptionsHandler,
  HandleClickHandler,
  SetScreenHandler,
  ReportActionHandler,
  RecordReplyHandler,
  ConfigureSessionHandler,
  ChangeTagsHandler,
  ResetSessionHandler,
  GiveFeedbackHandler,
];
