import { check, formatPath, InvalidRequest, Option } from '@whichone/contract';
import type { FieldPath, SourceDocument } from '@whichone/files';
import { type Examples, KINDS, type Pack } from '@whichone/language';
import { en } from '@whichone/locales';
import * as z from 'zod';

/** What one file of a pack holds. */
export interface PackFile extends Omit<Pack, 'locale'> {
  readonly examples?: readonly Examples[];
}

const LETTERS = /^[\p{L}\p{M}]*$/u;
const PLACEHOLDER = /\{\w+\}/g;

const Letters = z
  .record(z.string(), z.string().regex(LETTERS, 'must be letters'))
  .superRefine((table, context) => {
    for (const key of Object.keys(table).filter((each) => each === '' || !LETTERS.test(each)))
      context.addIssue({ code: 'custom', path: [key], message: 'must have letters as its key' });
  });

/** A reply may leave out what the English one fills in, but nothing else would be filled in. */
function replyLike(english: string): z.ZodType<string | undefined> {
  const known = (english.match(PLACEHOLDER) ?? []).map((name) => name.toLowerCase());
  const isFilledIn = (reply: string): boolean =>
    (reply.match(PLACEHOLDER) ?? []).every((name) => known.includes(name.toLowerCase()));
  return z
    .string()
    .regex(/\S/, 'must not be blank')
    .refine(isFilledIn, `may fill in ${known.length > 0 ? `only ${known.join(', ')}` : 'nothing'}`)
    .optional();
}

const Texts = z.array(z.string());

const Schema = z
  .strictObject({
    spellings: Letters,
    endings: Letters,
    order: z.strictObject({ verbs: z.enum(['first', 'last']) }),
    formats: z.strictObject({
      lists: z.string().regex(/^[a-z]{2,3}(-[A-Z]{2})?$/, 'must be a locale, such as en-GB'),
    }),
    words: z.record(z.string(), z.string()),
    phrases: z.strictObject(Object.fromEntries(KINDS.map((kind) => [kind, Texts.optional()]))),
    replies: z.strictObject(
      Object.fromEntries(Object.entries(en.replies ?? {}).map(([key, reply]) => [key, replyLike(reply)])),
    ),
    examples: z.array(
      z.strictObject({
        options: z.array(z.union([z.string(), z.strictObject(Option.shape).omit({ id: true })])).optional(),
        verbs: Texts.optional(),
        noun: z.string().optional(),
        widgets: Texts.optional(),
        readings: z.record(z.string(), Texts),
      }),
    ),
  })
  .partial();

/** `no` and `007` are words, wherever they are not an option's facts. */
const takesText = (path: FieldPath): boolean => !(path[2] === 'options' && path[4] === 'facts');

/** @throws BadFile */
export function parsePackFile(document: SourceDocument): PackFile {
  try {
    return check(Schema, document.toJson(takesText)) as PackFile;
  } catch (error) {
    if (!(error instanceof InvalidRequest)) throw error;
    throw document.fault(error.path, `${formatPath(error.path) || 'the file'} ${error.reason}`);
  }
}
