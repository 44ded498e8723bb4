import { applyDecorators, Controller, HttpCode, Post, Put, Res } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Scope, SessionKey } from '@whichone/contract';
import {
  ActionRequest,
  ClickRequest,
  ConfigRequest,
  FeedbackRequest,
  OptionsRequest,
  ReplyRequest,
  ResetRequest,
  ScreenRequest,
  UtteranceRequest,
} from '@whichone/requests';
import type { WriteOptions } from '@whichone/engine';
import type { FastifyReply } from 'fastify';
import { Scopes } from '../access/scopes.js';
import { InSession } from '../access/space.js';
import { ValidBody } from '../http/parameters.js';
import { Answers, Fails } from '../openapi/responses.js';
import { WriteToSession } from './commands.js';
import { TURN } from './turn.schema.js';
import { WriteHeaders } from './write-options.js';

function Writes(summary: string, scopes: Scope[] = ['chat']): MethodDecorator {
  return applyDecorators(
    HttpCode(200),
    Scopes(...scopes),
    ApiOperation({ summary }),
    Answers('The write is durable.', TURN),
    Fails(410, 429, 503),
  );
}

@ApiTags('writes')
@Controller('v1/sessions/:id')
export class WritesController {
  constructor(private readonly commands: CommandBus) {}

  @Post('utterances')
  @Writes('The user typed or said something')
  say(
    @InSession() id: SessionKey,
    @ValidBody(UtteranceRequest) body: UtteranceRequest,
    @WriteHeaders() options: WriteOptions,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.answer(new WriteToSession(id, { type: 'say', body }, options), reply);
  }

  @Post('options')
  @Writes('The host shows a list in the chat')
  showOptions(
    @InSession() id: SessionKey,
    @ValidBody(OptionsRequest) body: OptionsRequest,
    @WriteHeaders() options: WriteOptions,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.answer(new WriteToSession(id, { type: 'showOptions', body }, options), reply);
  }

  @Post('clicks')
  @Writes("The user clicked a pill or a widget's item")
  click(
    @InSession() id: SessionKey,
    @ValidBody(ClickRequest) body: ClickRequest,
    @WriteHeaders() options: WriteOptions,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.answer(new WriteToSession(id, { type: 'click', body }, options), reply);
  }

  @Put('screen')
  @Writes('Say which widgets are visible')
  setScreen(
    @InSession() id: SessionKey,
    @ValidBody(ScreenRequest) body: ScreenRequest,
    @WriteHeaders() options: WriteOptions,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.answer(new WriteToSession(id, { type: 'setScreen', body }, options), reply);
  }

  @Post('actions')
  @Writes('Report on an action')
  reportAction(
    @InSession() id: SessionKey,
    @ValidBody(ActionRequest) body: ActionRequest,
    @WriteHeaders() options: WriteOptions,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.answer(new WriteToSession(id, { type: 'reportAction', body }, options), reply);
  }

  @Post('replies')
  @Writes('The host said something itself')
  recordReply(
    @InSession() id: SessionKey,
    @ValidBody(ReplyRequest) body: ReplyRequest,
    @WriteHeaders() options: WriteOptions,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.answer(new WriteToSession(id, { type: 'recordReply', body }, options), reply);
  }

  @Put('config')
  @Writes("Replace the given keys of the session's configuration")
  configure(
    @InSession() id: SessionKey,
    @ValidBody(ConfigRequest) body: ConfigRequest,
    @WriteHeaders() options: WriteOptions,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.answer(new WriteToSession(id, { type: 'configure', body }, options), reply);
  }

  @Post('reset')
  @Writes('Forget the chat list, the question and the referents')
  reset(
    @InSession() id: SessionKey,
    @ValidBody(ResetRequest) body: ResetRequest,
    @WriteHeaders() options: WriteOptions,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.answer(new WriteToSession(id, { type: 'reset', body }, options), reply);
  }

  @Post('feedback')
  @Writes('Mark an earlier turn right or wrong', ['chat', 'read'])
  giveFeedback(
    @InSession() id: SessionKey,
    @ValidBody(FeedbackRequest) body: FeedbackRequest,
    @WriteHeaders() options: WriteOptions,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.answer(new WriteToSession(id, { type: 'giveFeedback', body }, options), reply);
  }

  /**
   * An answer that is left to Nest goes into a WeakMap with its whole request, which no minor garbage collection
   * can then free.
   */
  private async answer(command: WriteToSession, reply: FastifyReply): Promise<void> {
    void reply.send(await this.commands.execute(command));
  }
}
