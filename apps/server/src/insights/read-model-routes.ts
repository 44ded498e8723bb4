import { applyDecorators, Get } from '@nestjs/common';
import { ApiNotFoundResponse, ApiOperation } from '@nestjs/swagger';
import { Problem } from '@whichone/contract';
import { Scopes } from '../access/scopes.js';
import { PROBLEM_JSON } from '../http/problem.js';
import { describeAnswer } from '../openapi/components.js';
import { Fails } from '../openapi/responses.js';

/** A route that the read models answer. */
export const FromReadModels = (path: string, summary: string): MethodDecorator =>
  applyDecorators(
    Get(path),
    Scopes('read'),
    ApiOperation({ summary }),
    ApiNotFoundResponse({
      description: 'This replica has no read models.',
      content: { [PROBLEM_JSON]: { schema: describeAnswer(Problem) } },
    }),
    Fails(503),
  );
