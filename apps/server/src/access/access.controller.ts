import { Controller, Get } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { Access } from '@whichone/contract';
import { Answers } from '../openapi/responses.js';
import { Scopes } from './scopes.js';
import { OfKey } from './space.js';

@ApiTags('access')
@Controller('v1/access')
export class AccessController {
  @Get()
  @Scopes('chat', 'read')
  @ApiOperation({ summary: 'What the API key may do' })
  @Answers('Its scope, and its tenant if it is bound to one.', Access)
  getAccess(@OfKey() access: Access): Access {
    return access;
  }
}
