/** Lengths of text count characters, not UTF-16 units or bytes. */
export const LIMITS = {
  bodyBytes: 512 * 1024,
  sessionId: 512,
  idempotencyKey: 255,
  text: 100_000,
  /** Other ids too, since a label is often its own id. */
  label: 500,
  wording: 10_000,
  aliases: 10,
  facts: 20,
  options: 100,
  widgets: 20,
  catalog: 2_000,
  capabilities: 100,
  verbs: 100,
  tags: 10,
  payloadBytes: 4 * 1024,
  payloadDepth: 16,
} as const;
