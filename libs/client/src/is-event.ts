import type { EventData, SessionEvent } from './wire/events.js';

export function isEvent<Type extends keyof EventData>(
  event: SessionEvent,
  type: Type,
): event is SessionEvent<Type, EventData[Type]> {
  return event.type === type;
}
