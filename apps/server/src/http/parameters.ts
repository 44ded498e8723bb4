import { createParamDecorator, type ExecutionContext, type PipeTransform } from '@nestjs/common';
import { ApiBody, ApiQuery } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { ZodType } from 'zod';
import { describeRequest } from '../openapi/components.js';
import { Fails } from '../openapi/responses.js';
import type { Dto } from '../requests/instantiate.js';
import { typedQuery } from '../requests/query.js';
import { RequestPipe } from '../requests/request.pipe.js';

type Read = (request: FastifyRequest, reply: FastifyReply) => unknown;

/** A controller's parameter that is read from the request, and that describes itself in the OpenAPI document. */
export function parameter(
  read: Read,
  descriptions: readonly MethodDecorator[],
  ...pipes: PipeTransform[]
): ParameterDecorator {
  const inject = createParamDecorator((_data: unknown, context: ExecutionContext) =>
    read(context.getArgByIndex(0), context.getArgByIndex(1)),
  )(...pipes);
  return (controller, method = '', index) => {
    inject(controller, method, index);
    const descriptor = Object.getOwnPropertyDescriptor(controller, method) ?? {};
    for (const describe of [...descriptions, Fails(400)]) describe(controller, method, descriptor);
  };
}

/** The body, checked against a DTO and described by its schema in the contract. No body at all counts as `{}`. */
export function ValidBody(dto: Dto & { readonly schema: ZodType }): ParameterDecorator {
  const described = ApiBody({
    required: !dto.schema.safeParse({}).success,
    schema: describeRequest(dto.name, dto.schema),
  });
  // Nest's pipe would take `null` for no body.
  const read: Read = ({ body = {} }) => body ?? 'null';
  return parameter(read, [described, Fails(413, 415)], new RequestPipe(dto));
}

/** The query, checked against a DTO and described by it. */
export function ValidQuery(dto: Dto): ParameterDecorator {
  const described = Object.keys(new dto()).length > 0 ? [ApiQuery({ type: dto })] : [];
  return parameter(({ query }) => typedQuery(dto, query as object), described, new RequestPipe(dto));
}
