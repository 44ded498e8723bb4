import { Progress } from './progress.js';

afterEach(() => jest.restoreAllMocks());

test('a short run says nothing, and a long one says little', () => {
  const now = jest.spyOn(performance, 'now').mockReturnValue(0);
  const write = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  const progress = new Progress('replaying');
  for (const ms of [10, 999, 1000, 1001, 3000]) {
    now.mockReturnValue(ms);
    progress.update(`${ms} turns`);
  }
  expect(write.mock.calls.flat()).toEqual([
    expect.stringContaining('replaying: 1000 turns (1 s)'),
    expect.stringContaining('replaying: 3000 turns (3 s)'),
  ]);
});
