export * from './answer.js';
export * from './commands.js';
export { decide } from './decide/decide.js';
export * from './events.js';
export { evolve, fold } from './evolve/evolve.js';
export * from './open-call.js';
export * from './settings.js';
export * from './state.js';
export * from './view.js';
export {
  type Json,
  type Option,
  type Widget,
  type Pills,
  SOURCES,
  type Source,
  VIAS,
  type Via,
  STOP_SCOPES,
  type StopScope,
  PASS_REASONS,
  type PassReason,
  ASK_REASONS,
  type AskReason,
  type Action,
  type Outcome,
  OUTCOME_KINDS,
  LIST_STATUSES,
  type ListStatus,
  type PauseReason,
  type CloseReason,
  type QuestionEnd,
  GROUNDING_SET_TYPES,
  type GroundingSetType,
  type GroundingSet,
  type CompetingList,
  type ModelCall,
  type EventData,
  type EventType,
  type ConversationEvent,
  EVENT_TYPES,
  type Screen,
  type Utterance,
  type HostList,
  type Click,
  type ActionReport,
  type HostReply,
  type Feedback,
  type Write,
  type ModelUsage,
  type Policy,
  type Capability,
  type WordingKey,
  type Wording,
  type Configuration,
  type Question,
  type ListView,
  type RunningAction,
} from '@whichone/contract';
