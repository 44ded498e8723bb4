import { Controller, Delete, Get, type StreamableFile } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { UserErasure, type UserRef, UserSummary } from '@whichone/contract';
import { Scopes } from '../access/scopes.js';
import { OfUser } from '../access/space.js';
import { download, JSON_LINES } from '../http/download.js';
import { Answers, Fails, text } from '../openapi/responses.js';
import { EraseUser } from './erase-user.js';
import { ExportUser, GetUser } from './queries.js';

@ApiTags('users')
@Controller('v1/users/:userId')
export class UsersController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get()
  @Scopes('read')
  @ApiOperation({ summary: 'What an export or an erasure of the user would cover' })
  @Answers('A user of whom nothing is held has no sessions.', UserSummary)
  @Fails(503)
  getUser(@OfUser() user: UserRef): Promise<UserSummary> {
    return this.queries.execute(new GetUser(user));
  }

  @Get('export')
  @Scopes('read')
  @ApiOperation({ summary: 'The events of every session that ever had this user' })
  @ApiOkResponse({
    description: 'A file to download. If it cannot be finished, the connection is cut.',
    content: {
      [JSON_LINES.type]: { schema: text('JSON Lines for `whichone import`, a session at a time.') },
    },
  })
  @Fails(503)
  async exportUser(@OfUser() user: UserRef): Promise<StreamableFile> {
    return download(user.userId, JSON_LINES, await this.queries.execute(new ExportUser(user)));
  }

  @Delete()
  @Scopes('admin')
  @ApiOperation({ summary: 'Erase every session that ever had this user' })
  @Answers('They are gone from the log and the read models. After a 503, repeat the request.', UserErasure)
  @Fails(503)
  eraseUser(@OfUser() user: UserRef): Promise<UserErasure> {
    return this.commands.execute(new EraseUser(user));
  }
}
