import type { EventData, SessionEvent } from './types.js';

export function isEvent<Type extends keyof EventData>(
  event: SessionEvent,
  type: Type,
): event is SessionEvent<Type, EventData[Type]> {
  return event.type === type;
}
