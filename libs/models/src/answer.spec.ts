import { readAnswer } from './answer.js';

it.each([
  ['{"choice":"c2"}', { kind: 'selected', index: 1 }],
  ['{\n  "choice" : "C2"\n}\n', { kind: 'selected', index: 1 }],
  ['{"why":"my \\"choice\\": this","tag":"choice","choice":"c1"}', { kind: 'selected', index: 0 }],
  ['{"choice":"Need_More_Info"}', { kind: 'need_more_info' }],
  ['{"choice":"NOT_A_CHOICE"}', { kind: 'not_a_choice' }],
  ['{"choice":"c3"}', { kind: 'failed', cause: 'unknown_id' }],
])('reads %j', (raw, answer) => expect(readAnswer(raw, 2)).toEqual(answer));

it.each([
  '{"choice":"c1","choice":"c2"}',
  '{"choice":"need_more_info", "choice" :"c2"}',
  '{"choice":"c1","\\u0063hoice":"c2"}',
  '{"choice":"c1"}{"choice":"c2"}',
  '{"answer":{"choice":"c1"}}',
  '{"choice":["c1"]}',
  'null',
])('finds no choice in %j', (raw) =>
  expect(readAnswer(raw, 2)).toEqual({ kind: 'failed', cause: 'malformed_answer' }),
);
