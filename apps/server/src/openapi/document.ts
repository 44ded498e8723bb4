import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { DocumentBuilder, type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { Outcome } from '@whichone/contract';
import { components, describeKinds } from './components.js';

const DESCRIPTION = `Decides what each chat message refers to, and never acts on a guess.

This contract only grows. Ignore fields and event types that you do not know, expect new values in every
enumeration of an answer, and treat an outcome of an unknown kind as \`pass\`.`;

const DOCS_POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:";

/** Serves `/openapi.json` and `/docs`, to anyone. The document is built when it is first asked for. */
export function serveOpenApi(app: NestFastifyApplication): void {
  app
    .getHttpAdapter()
    .getInstance()
    .addHook('onRoute', (route) => {
      if (!/^\/(openapi\.json$|docs(\/|$))/.test(route.url)) return;
      route.config = { ...route.config, access: 'open' };
      route.onRequest = (_request, reply, done) => {
        reply.header('content-security-policy', DOCS_POLICY);
        done();
      };
    });

  SwaggerModule.setup('docs', app, () => describe(app), {
    raw: ['json'],
    jsonDocumentUrl: 'openapi.json',
    customSiteTitle: 'Whichone API',
    swaggerOptions: { validatorUrl: null },
  });
}

function describe(app: NestFastifyApplication): OpenAPIObject {
  const base = new DocumentBuilder()
    .setTitle('Whichone')
    .setDescription(DESCRIPTION)
    .setVersion('1')
    .addBearerAuth({
      type: 'http',
      bearerFormat: 'API key',
      description: 'A secret of WHICHONE_API_KEYS. A server with no keys ignores it.',
    })
    .build();
  const document = SwaggerModule.createDocument(app, base, {
    operationIdFactory: (_controller, method) => method,
  });
  const anyOf = describeKinds('Outcome', Outcome);
  const schemas = { ...document.components?.schemas, ...components };
  schemas.Outcome = { ...schemas.Outcome, anyOf };
  return { ...document, components: { ...document.components, schemas } };
}
