export const LIST_STATUSES = ['active', 'soft_active', 'lapsed', 'paused', 'closed'] as const;
export type ListStatus = (typeof LIST_STATUSES)[number];

export const PAUSE_REASONS = ['interrupt', 'unresolved', 'unsure'] as const;
export type PauseReason = (typeof PAUSE_REASONS)[number];

export const CLOSE_REASONS = ['stop', 'rejected', 'enumerated'] as const;
export type CloseReason = (typeof CLOSE_REASONS)[number];
