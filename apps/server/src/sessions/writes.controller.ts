import { applyDecorators, Controller, HttpCode, Patch, Post, Put, UseGuards } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { type Scope, type SessionKey, Turn } from '@whichone/contract';
import type { WriteOptions } from '@whichone/engine';
import { Scopes } from '../access/scopes.js';
import { InSession } from '../access/space.js';
import { AnswersDirectly } from '../http/answers-directly.js';
import { ValidBody } from '../http/parameters.js';
import { Answers, Fails } from '../openapi/responses.js';
import { ConfigRequest, TagsRequest } from '../requests/config.dto.js';
import { ScreenRequest } from '../requests/option.dto.js';
import {
  ActionRequest,
  ClickRequest,
  FeedbackRequest,
  OptionsRequest,
  ReplyRequest,
  ResetRequest,
  UtteranceRequest,
} from '../requests/writes.dto.js';
import { SessionRateGuard } from './session-rate.guard.js';
import {
  ChangeTags,
  ConfigureSession,
  GiveFeedback,
  HandleClick,
  HandleUtterance,
  RecordReply,
  ReportAction,
  ResetSession,
  SetScreen,
  ShowOptions,
} from './write-commands.js';
import { WriteHeaders } from './write-options.js';

function Writes(summary: string, scopes: Scope[] = ['chat']): MethodDecorator {
  return applyDecorators(
    AnswersDirectly,
    HttpCode(200),
    Scopes(...scopes),
    ApiOperation({ summary }),
    Answers('The write is durable.', Turn),
    Fails(410, 429, 503),
  );
}

@ApiTags('writes')
@UseGuards(SessionRateGuard)
@Controller('v1/sessions/:id')
export class WritesController {
  constructor(private readonly commands: CommandBus) {}

  @Post('utterances')
  @Writes('The user typed or said something')
  say(
    @InSession() session: SessionKey,
    @ValidBody(UtteranceRequest) body: UtteranceRequest,
    @WriteHeaders() options: WriteOptions,
  ): Promise<Turn> {
    return this.commands.execute(new HandleUtterance(session, body, options));
  }

  @Post('options')
  @Writes('The host shows a list in the chat')
  showOptions(
    @InSession() session: SessionKey,
    @ValidBody(OptionsRequest) body: OptionsRequest,
    @WriteHeaders() options: WriteOptions,
  ): Promise<Turn> {
    return this.commands.execute(new ShowOptions(session, body, options));
  }

  @Post('clicks')
  @Writes("The user clicked a pill or a widget's item")
  click(
    @InSession() session: SessionKey,
    @ValidBody(ClickRequest) body: ClickRequest,
    @WriteHeaders() options: WriteOptions,
  ): Promise<Turn> {
    return this.commands.execute(new HandleClick(session, body, options));
  }

  @Put('screen')
  @Writes('Say which widgets are visible')
  setScreen(
    @InSession() session: SessionKey,
    @ValidBody(ScreenRequest) body: ScreenRequest,
    @WriteHeaders() options: WriteOptions,
  ): Promise<Turn> {
    return this.commands.execute(new SetScreen(session, body, options));
  }

  @Post('actions')
  @Writes('Report on an action')
  reportAction(
    @InSession() session: SessionKey,
    @ValidBody(ActionRequest) body: ActionRequest,
    @WriteHeaders() options: WriteOptions,
  ): Promise<Turn> {
    return this.commands.execute(new ReportAction(session, body, options));
  }

  @Post('replies')
  @Writes('The host said something itself')
  recordReply(
    @InSession() session: SessionKey,
    @ValidBody(ReplyRequest) body: ReplyRequest,
    @WriteHeaders() options: WriteOptions,
  ): Promise<Turn> {
    return this.commands.execute(new RecordReply(session, body, options));
  }

  @Put('config')
  @Writes("Replace the given keys of the session's configuration")
  configure(
    @InSession() session: SessionKey,
    @ValidBody(ConfigRequest) body: ConfigRequest,
    @WriteHeaders() options: WriteOptions,
  ): Promise<Turn> {
    return this.commands.execute(new ConfigureSession(session, body, options));
  }

  @Patch('tags')
  @Writes('Set or remove some tags, and keep the rest')
  changeTags(
    @InSession() session: SessionKey,
    @ValidBody(TagsRequest) body: TagsRequest,
    @WriteHeaders() options: WriteOptions,
  ): Promise<Turn> {
    return this.commands.execute(new ChangeTags(session, body, options));
  }

  @Post('reset')
  @Writes('Forget the chat list, the question and the referents')
  reset(
    @InSession() session: SessionKey,
    @ValidBody(ResetRequest) body: ResetRequest,
    @WriteHeaders() options: WriteOptions,
  ): Promise<Turn> {
    return this.commands.execute(new ResetSession(session, body, options));
  }

  @Post('feedback')
  @Writes('Mark an earlier turn right or wrong', ['chat', 'read'])
  giveFeedback(
    @InSession() session: SessionKey,
    @ValidBody(FeedbackRequest) body: FeedbackRequest,
    @WriteHeaders() options: WriteOptions,
  ): Promise<Turn> {
    return this.commands.execute(new GiveFeedback(session, body, options));
  }
}
