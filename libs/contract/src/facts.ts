import * as z from 'zod';
import { obeys, type Rule } from './kinds.js';
import { LIMITS } from './limits.js';
import { pairsFault } from './pairs.js';

const number = z.number('must be a number');

/** The facts that Whichone knows by name. */
const KNOWN = {
  price: number.describe('For "the €142 one" and "the cheapest".'),
  time: z.iso.time({ precision: -1, error: 'must be a time of day as HH:MM, such as "14:30"' }),
  date: z.iso.date('must be a date as YYYY-MM-DD, such as "2026-03-03"'),
  duration: number.describe('For "the quickest".'),
  distance: number.describe('For "the nearest".'),
  rating: number.describe('For "the best rated".'),
};

const Fact = z.union([z.string(), z.number(), z.boolean()], 'must be a string, a number, true or false');

export type Facts = { readonly [Name in keyof typeof KNOWN]?: z.output<(typeof KNOWN)[Name]> } & Readonly<
  Record<string, z.output<typeof Fact>>
>;

export const factsFault: Rule = (facts) =>
  pairsFault(facts, LIMITS.facts, (name, value) => {
    const schema = Object.hasOwn(KNOWN, name) ? KNOWN[name as keyof typeof KNOWN] : Fact;
    const reason = schema.safeParse(value).error?.issues[0]?.message;
    return reason === undefined ? undefined : { path: [name], reason };
  });

export const Facts = z
  .custom<Facts>()
  .check(obeys(factsFault))
  .meta({
    description: 'Flat values by which it can be chosen: "the cheapest", "2pm", "the refundable one".',
    describedBy: z.object(KNOWN).partial().catchall(Fact).meta({ maxProperties: LIMITS.facts }),
  });
