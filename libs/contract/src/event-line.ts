import * as z from 'zod';
import { Configuration } from './configuration.js';
import type { Infer } from './kinds.js';
import { SessionId, TenantName } from './space.js';
import { EventHeader } from './turn.js';

/** As a database or a spreadsheet may have written it again. */
const TIME = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:?\d\d)$/;
const isTime = (text: string): boolean => TIME.test(text) && !Number.isNaN(Date.parse(text));

/** A line of an events file beside its event's type and data. These mean the same in every schema version. */
export type EventLineHeader = Infer<typeof EventLineHeader>;
export const EventLineHeader = EventHeader.extend({
  id: z.string().regex(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/, 'must be a UUID'),
  at: z.string().refine(isTime, 'must be a time such as 2026-01-28T10:00:00.000Z'),
  sessionId: SessionId,
  tenant: TenantName.optional(),
  /** On the first event of a keyed write's append. */
  idempotency: z.object({ key: z.string(), requestHash: z.string() }).optional(),
  /** On `SessionStarted`, which itself has only their hash. */
  defaults: Configuration.optional(),
  /** On a session's last line, so that a file cut between two lines is known to be cut. */
  endsExport: z.boolean().optional(),
});
