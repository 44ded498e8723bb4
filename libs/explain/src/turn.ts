import type { EventData, EventType } from '@whichone/contract';

/** An event of any type, as the client or the engine gives it. */
export interface SomeEvent {
  readonly type: string;
  readonly data: object;
}

/** A completed turn: all that an explanation may draw on. */
export interface Turn {
  readonly completed: EventData['TurnCompleted'];
  readonly find: <Type extends EventType>(type: Type) => EventData[Type] | undefined;
}

export function turnOf(events: readonly SomeEvent[]): Turn | undefined {
  const find = <Type extends EventType>(type: Type): EventData[Type] | undefined =>
    events.find((event) => event.type === type)?.data as EventData[Type] | undefined;
  const completed = find('TurnCompleted');
  return completed && { completed, find };
}

const LONGEST_QUOTE = 80;
const AND = new Intl.ListFormat('en');

export function quoted(...texts: readonly string[]): string {
  const cut = (text: string): string =>
    text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE).replace(/\p{Cs}$/u, '')}…` : text;
  return AND.format(texts.map((text) => `“${cut(text)}”`));
}
