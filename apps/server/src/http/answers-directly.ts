import { Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';

type Route = (...parameters: unknown[]) => Promise<unknown>;

/**
 * Hands what a route returns to Fastify, in place of Nest. Nest notes each answer that it sends in a `WeakMap`, which
 * keeps the whole request alive until a full garbage collection, and that costs writes over a tenth of their rate.
 * It must be the first of a method's decorators to be applied. An interceptor would not see the answer.
 */
export const AnswersDirectly: MethodDecorator = (controller, method, descriptor: PropertyDescriptor) => {
  const route = descriptor.value as Route;
  const replyAt = route.length;
  Res()(controller, method, replyAt);

  async function answering(this: unknown, ...parameters: unknown[]): Promise<void> {
    const answer = await route.apply(this, parameters);
    void (parameters[replyAt] as FastifyReply).send(answer);
  }
  // The OpenAPI document is made from the method's name, and from what its parameters have said of it.
  descriptor.value = Object.defineProperty(answering, 'name', { value: route.name });
  for (const key of Reflect.getOwnMetadataKeys(route))
    Reflect.defineMetadata(key, Reflect.getOwnMetadata(key, route), answering);
};
