export { explainTurn, type Explanation, type Handover } from './explain-turn.js';
export { headlineOf, pickedIn } from './headline.js';
export { lookUp, wordsFor } from './look-up.js';
export type { SomeEvent } from './turn.js';
export { describeRole, type Stretch } from './words.js';
