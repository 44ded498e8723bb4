import type { IncomingMessage } from 'node:http';
import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import { Module, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance, FastifyReply } from 'fastify';

/** Where Vite puts the console, as seen from this file's place in `dist`. */
const BUILT = fileURLToPath(new URL('../../../console/', import.meta.url));

/** The console's own routes. */
const PAGES = [
  '/',
  '/sessions',
  '/sessions/:id',
  '/turns',
  '/lists',
  '/review',
  '/review/precision',
  '/review/words',
  '/dashboard',
];

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
].join('; ');

const PAGE_HEADERS = {
  'content-security-policy': POLICY,
  'cross-origin-opener-policy': 'same-origin',
  // An address can hold a session's id, or the words that were searched for.
  'referrer-policy': 'no-referrer',
};

/** Serves the console's files, to anyone: it holds no data, and asks for a key when the API does. */
@Module({})
export class ConsoleModule implements OnModuleInit {
  constructor(private readonly host: HttpAdapterHost) {}

  async onModuleInit(): Promise<void> {
    await this.host.httpAdapter.getInstance<FastifyInstance>().register(serveConsole);
  }
}

async function serveConsole(fastify: FastifyInstance): Promise<void> {
  fastify.addHook('onRoute', (route) => {
    route.config = { ...route.config, access: 'open' };
  });

  // An asset's name holds a hash of its content, so it never changes.
  await fastify.register(fastifyStatic, {
    root: `${BUILT}assets`,
    prefix: '/assets/',
    wildcard: false,
    globIgnore: ['*.gz'],
    preCompressed: true,
    immutable: true,
    maxAge: '1y',
  });

  for (const page of PAGES) fastify.get(page, (_request, reply) => sendPage(reply));

  // A person who mistypes an address gets a page that says so. A program still gets a problem.
  fastify.addConstraintStrategy({
    name: 'reader',
    storage: () => new Map(),
    deriveConstraint: (request) => (wantsPage(request) ? 'person' : 'program'),
  });
  fastify.get('/*', { constraints: { reader: 'person' } }, (_request, reply) => sendPage(reply.code(404)));
}

function wantsPage({ headers, url = '' }: IncomingMessage): boolean {
  return headers.accept?.startsWith('text/html') === true && !/^\/(v1|assets)\//.test(url);
}

function sendPage(reply: FastifyReply): FastifyReply {
  return reply.headers(PAGE_HEADERS).sendFile('index.html', BUILT, { immutable: false, maxAge: 0 });
}
