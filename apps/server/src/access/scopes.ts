import { applyDecorators } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import { ApiBearerAuth, ApiExtension } from '@nestjs/swagger';
import type { Scope } from '@whichone/contract';
import { Fails } from '../openapi/responses.js';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Who may use the route besides `admin`. A route that does not say is for `admin` alone. */
    access?: 'open' | readonly Scope[];
  }
}

/** Admits keys of any of these scopes, and `admin`. */
export function Scopes(...scopes: Scope[]): MethodDecorator {
  return applyDecorators(
    RouteConfig({ access: scopes }),
    ApiBearerAuth(),
    ApiExtension('x-scopes', [...new Set([...scopes, 'admin'])]),
    Fails(401, 403),
  );
}

/** Needs no key. A route registered on Fastify itself says the same with `config: { access: 'open' }`. */
export function Open(): MethodDecorator {
  return RouteConfig({ access: 'open' });
}
