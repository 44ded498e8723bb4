import { ApiHeader, ApiParam } from '@nestjs/swagger';
import {
  check,
  InvalidRequest,
  keyOfSession,
  LIMITS,
  NO_TENANT,
  checkSessionId,
  type SessionKey,
  type Space,
  TENANT_HEADER,
  TENANT_NAME,
  unknownKeyReason,
  UserId,
  type UserRef,
} from '@whichone/contract';
import type { FastifyRequest } from 'fastify';
import { parameter } from '../http/parameters.js';
import { Fails } from '../openapi/responses.js';
import type { Caller } from './gate.js';

// A controller learns of a session or a user only through these, so it cannot lose the space on the way.

function callerOf({ caller }: FastifyRequest): Caller {
  if (!caller) throw new Error('an open route has no caller, and so no space');
  return caller;
}

function spaceOf(request: FastifyRequest): Space {
  const { reach } = callerOf(request);
  return reach === 'every space' ? NO_TENANT : reach;
}

const namesTenant = (without: string): MethodDecorator[] => [
  ApiHeader({
    name: TENANT_HEADER,
    description: `The tenant, for a key that is not bound to one. Without either, ${without}.`,
    schema: { type: 'string', pattern: TENANT_NAME.source },
  }),
  Fails(429),
];

const inPath = (name: string, description: string, maxLength: number, pattern: string): MethodDecorator =>
  ApiParam({ name, description, schema: { type: 'string', minLength: 1, maxLength, pattern } });

/** Spelled out, since a pattern of OpenAPI 3.0 has no `\p{Cc}`. */
const NO_CONTROL_CHARACTERS = '^[^\\x00-\\x1F\\x7F-\\x9F]+$';

const paramOf = ({ params }: FastifyRequest, name: string): unknown =>
  (params as Record<string, unknown>)[name];

export function sessionOf(request: FastifyRequest): SessionKey {
  return keyOfSession({ sessionId: checkSessionId(paramOf(request, 'id')), ...spaceOf(request) });
}

/** A query such as `?tenant=acme` is refused: passed over, it would have another space's user erased. */
function userOf(request: FastifyRequest): UserRef {
  const [key] = Object.keys(request.query as object);
  if (key !== undefined) throw new InvalidRequest([key], unknownKeyReason([]));
  return { ...spaceOf(request), userId: check(UserId, paramOf(request, 'userId'), ['userId']) };
}

/** The `Access` of the request's key. */
export const OfKey = (): ParameterDecorator =>
  parameter((request) => callerOf(request).access, namesTenant('the answer is the same'));

/** The `Reach` of a route across sessions. */
export const InReach = (): ParameterDecorator =>
  parameter((request) => callerOf(request).reach, namesTenant('the answer covers every space'));

/** The `SessionKey` of the route's `:id`. */
export const InSession = (): ParameterDecorator =>
  parameter(sessionOf, [
    inPath(
      'id',
      `The host's id for the session: 1 to ${LIMITS.sessionId} characters, with no control characters.`,
      LIMITS.sessionId,
      NO_CONTROL_CHARACTERS,
    ),
    ...namesTenant('the session has no tenant'),
  ]);

/** The `UserRef` of the route's `:userId`. */
export const OfUser = (): ParameterDecorator =>
  parameter(userOf, [
    inPath('userId', "The `userId` of the sessions' configuration.", LIMITS.label, '\\S'),
    ...namesTenant('the user has no tenant'),
  ]);
