import { ASK_REASONS, OUTCOME_KINDS, PASS_REASONS, STOP_SCOPES } from '@whichone/conversation';

export const KINDS = [...OUTCOME_KINDS, 'pending'];
export const REASONS = [...ASK_REASONS, ...PASS_REASONS, ...STOP_SCOPES];
export const VERDICTS = ['right', 'wrong'];
