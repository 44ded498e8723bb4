import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { ApiBody, ApiQuery } from '@nestjs/swagger';
import { fieldsOf, parseQuery, parseRequest, type RequestClass } from '@whichone/requests';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Fails } from '../openapi/responses.js';
import { requestSchema } from '../openapi/schema.js';

/** A controller's parameter that is read from the request, and that describes itself in the OpenAPI document. */
export function parameter(
  read: (request: FastifyRequest, reply: FastifyReply) => unknown,
  ...descriptions: MethodDecorator[]
): ParameterDecorator {
  const inject = createParamDecorator((_data: unknown, context: ExecutionContext) =>
    read(context.getArgByIndex(0), context.getArgByIndex(1)),
  )();
  return (controller, method = '', index) => {
    inject(controller, method, index);
    const descriptor = Object.getOwnPropertyDescriptor(controller, method) ?? {};
    for (const describe of [...descriptions, Fails(400)]) describe(controller, method, descriptor);
  };
}

/** The body, checked against a DTO of `@whichone/requests`. No body at all counts as `{}`. */
export function ValidBody(dto: RequestClass): ParameterDecorator {
  const required = [...fieldsOf(dto).values()].some(({ optional }) => !optional);
  return parameter(
    ({ body = {} }) => parseRequest(dto, body),
    ApiBody({ required, schema: requestSchema(dto) }),
    Fails(413, 415),
  );
}

/** The query, checked against a DTO of `@whichone/requests`. */
export function ValidQuery(dto: RequestClass): ParameterDecorator {
  return parameter(
    ({ query }) => parseQuery(dto, query as object),
    ...[...fieldsOf(dto)].map(([name, { description, schema, optional }]) =>
      ApiQuery({ name, description, schema, required: !optional }),
    ),
  );
}
