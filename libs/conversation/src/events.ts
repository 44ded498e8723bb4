import type { ConversationEvent, EventData, EventType } from '@whichone/contract';

export function findEvent<Type extends EventType>(
  events: readonly ConversationEvent[],
  type: Type,
): EventData[Type] | undefined {
  return events.find((event) => event.type === type)?.data as EventData[Type] | undefined;
}
