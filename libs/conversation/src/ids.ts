// Derived from the session's own counters, so that a replayed or exported session names its lists alike.
export const catalogListId = (turn: number): string => `wo-list-${turn}`;
export const questionListId = (turn: number): string => `wo-question-${turn}`;
export const hostListId = (revision: number): string => `wo-shown-${revision}`;
