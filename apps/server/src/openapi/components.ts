import * as contract from '@whichone/contract';
import * as z from 'zod';
import { jsonSchemaOf, rewrite, type Schema } from './json-schema.js';
import { flattened, opened } from './open-ended.js';

/** Every named schema. Decorators fill it as their controllers load. */
export const components: Record<string, Schema> = {};

/** In answers, every object of the contract goes by its own name. */
const ANSWER_NAMES = new Map<unknown, string>([
  ...Object.entries(contract)
    .filter(([, value]) => value instanceof z.ZodObject)
    .map(([name, schema]) => [schema, name] as const),
  [contract.Outcome, 'Outcome'],
  [contract.RecordedEvent, 'Event'],
]);

/** The parts of requests. Generated clients name their classes after these. */
const REQUEST_NAMES = new Map<unknown, string>([
  [contract.Target, 'TargetRequest'],
  [contract.Option, 'OptionRequest'],
  [contract.Widget, 'WidgetRequest'],
  [contract.Screen, 'ScreenRequest'],
  [contract.Capability, 'CapabilityRequest'],
  [contract.PolicyChanges, 'PolicyRequest'],
  [contract.WordingChanges, 'WordingRequest'],
]);

type Kind = z.ZodObject<{ kind: z.ZodLiteral<string> }>;

const answers = new Map<z.ZodType, Schema>();

export function describeAnswer(schema: z.ZodType): Schema {
  const described =
    answers.get(schema) ??
    rewrite(rewrite(jsonSchemaOf(schema, ANSWER_NAMES), flattened), (part) => referenced(opened(part)));
  answers.set(schema, described);
  return described;
}

/**
 * A union's kinds as `SelectOutcome` and so on, from which generators make a class each. The last, `UnknownOutcome`,
 * takes the kinds that are yet to come. There is no `discriminator`, since its mapping could not lead there.
 */
export function describeKinds(name: string, union: z.ZodDiscriminatedUnion<readonly Kind[]>): Schema[] {
  const known = union.options.map((option) => {
    const { value } = option.shape.kind;
    // A copy with no name of its own is described in place.
    const { properties, ...schema } = describeAnswer(z.object(option.shape));
    const title = value.replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase()) + name;
    return referenced({
      ...schema,
      title,
      properties: { ...properties, kind: { type: 'string', enum: [value] } },
    });
  });
  const unknown = referenced({
    title: `Unknown${name}`,
    type: 'object',
    description: 'A kind that a later release has added.',
    properties: {
      kind: { type: 'string', not: { enum: union.options.map(({ shape }) => shape.kind.value) } },
    },
    required: ['kind'],
  });
  return [...known, unknown];
}

export function describeRequest(name: string, schema: z.ZodType): Schema {
  return rewrite({ ...jsonSchemaOf(schema, REQUEST_NAMES), title: name }, ({ description, ...part }) => {
    const reference = referenced(part);
    // OpenAPI 3.0 ignores whatever stands beside a reference.
    return description === undefined
      ? reference
      : { ...(reference.$ref ? { allOf: [reference] } : reference), description };
  });
}

/** Moves a named schema to the components. One that may be `null` stays: nothing beside a reference can say so. */
function referenced({ title, ...schema }: Schema): Schema {
  if (title === undefined || schema.nullable) return schema;
  components[title] ??= schema;
  return { $ref: `#/components/schemas/${title}` };
}
