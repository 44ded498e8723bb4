import { type Append, type Commit, type EventStore, NO_STREAM } from '@whichone/engine';
import { v4 as uuid } from 'uuid';

export const AWKWARD = [
  '\0',
  'half \ud83d',
  '\udc00',
  '\\u0000',
  "'; DROP TABLE commits; --",
  '$1 $&',
  'שלום 🙂',
  '{"a",b}',
];

export const newStream = (): string => `s-${uuid()}`;

export const times = <T>(length: number, make: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => make(index));

/** An append with one event for each text. */
export const saying = (...texts: string[]): Append => ({
  metadata: { commandId: uuid() },
  events: texts.map((text) => ({ id: uuid(), type: 'Said', data: { text } })),
});

export const textsOf = (commits: readonly Commit[]): string[] =>
  commits.flatMap(({ events }) => events.map(({ data }) => (data as { text: string }).text));

export const readTexts = async (store: EventStore, stream: string): Promise<string[]> =>
  textsOf(await store.read(stream, NO_STREAM, 1000));
