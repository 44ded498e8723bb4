/** Lengths of text count characters, not UTF-16 units or bytes. */
export const LIMITS = {
  bodyBytes: 512 * 1024,
  text: 100_000,
  /** Ids too, since a label is often its own id. */
  label: 500,
  wording: 10_000,
  aliases: 10,
  options: 100,
  widgets: 20,
  catalog: 2_000,
  capabilities: 100,
  verbs: 100,
  tags: 10,
  payloadBytes: 4 * 1024,
  payloadDepth: 16,
} as const;

export const SESSION_ID = /^[A-Za-z0-9._:@-]{1,128}$/;
