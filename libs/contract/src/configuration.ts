import * as z from 'zod';
import { count, type Infer, listById, text, textList } from './kinds.js';
import { LIMITS } from './limits.js';
import { Locale, TimeZone } from './locale.js';
import { Option } from './option.js';
import { ASK_REASONS } from './outcome.js';
import { Tags } from './tags.js';

export type Policy = Infer<typeof Policy>;
export const Policy = z.strictObject({
  pausedOrdinals: z
    .enum(['always', 'grace'])
    .describe('Whether a position selects from a paused list at any time, or only at first.'),
  pausedTurns: count.nullable().describe('The messages after which a paused list lapses; `null` for never.'),
  afterStop: z
    .enum(['close', 'discard'])
    .describe('Whether a stopped list can be reopened, or is forgotten.'),
  softActiveTurns: count
    .nullable()
    .describe('The messages for which a list stays selectable after a selection; `null` for ever.'),
  whenUnsure: z
    .enum(['ask', 'pass'])
    .describe('Whether Whichone asks the user, or passes the message to a host that has a language model.'),
  confirmMinutes: count
    .nullable()
    .describe('A confirmation older than this is asked again in place of acting; `null` for never.'),
  earlierLists: z.boolean().describe('Whether a list that was replaced can still be selected from.'),
  modelPicks: z
    .enum(['select', 'suggest'])
    .describe("Whether the model's pick is acted on, or only offered to the user or the host."),
});

/** A policy as it is given: what it leaves out stays. */
export const PolicyChanges = Policy.partial();

export type Capability = Infer<typeof Capability>;
export const Capability = z.strictObject({
  id: text().describe('Comes back as `action.capability`.'),
  verbs: textList({ min: 1, max: LIMITS.verbs }).describe(
    'The words that ask for it, such as "open" and "go to".',
  ),
});

/** Every reply that Whichone can give. */
export const WORDING_KEYS = [
  ...ASK_REASONS,
  'show_matches',
  'show_again',
  'opening',
  'stop_execution',
  'stop_list',
  'stop_none',
  'stop_repeat',
  'stopped',
  'already_finished',
] as const;
export type WordingKey = (typeof WORDING_KEYS)[number];
export type Wording = Readonly<Record<WordingKey, string>>;

const replies = Object.fromEntries(WORDING_KEYS.map((key) => [key, text(LIMITS.wording)]));
export const WordingChanges = z.strictObject(replies as Record<WordingKey, z.ZodString>).partial();

/** What `PUT /config` and the server's config file can say. */
export type Configuration = Infer<typeof Configuration>;
export const Configuration = z
  .strictObject({
    userId: text().describe(
      'Who is chatting. It filters sessions and turns, and finds them for export and erasure.',
    ),
    tags: Tags,
    policy: PolicyChanges.describe('How long lists stay selectable, and what happens in doubt.'),
    capabilities: listById('capabilities', Capability, { max: LIMITS.capabilities }).describe(
      'What the host can do to a target.',
    ),
    catalog: listById('catalog', Option, { max: LIMITS.catalog }).describe(
      'The targets that a command can name at any time.',
    ),
    wording: WordingChanges.describe('Replies to use instead of the built-in ones.'),
    locale: Locale.describe('The language of messages and replies, as a BCP 47 tag. By default, `en`.'),
    timeZone: TimeZone.describe('An IANA time zone, by which "tomorrow" is a date.'),
  })
  .partial();
