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

const answers = new Map<z.ZodType, Schema>();

export function describeAnswer(schema: z.ZodType): Schema {
  const described =
    answers.get(schema) ??
    rewrite(rewrite(jsonSchemaOf(schema, ANSWER_NAMES), flattened), (part) => referenced(opened(part)));
  answers.set(schema, described);
  return described;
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
