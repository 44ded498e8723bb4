import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';
import { tuneHeap } from './heap.js';

jest.mock('node:v8', () => ({ getHeapSpaceStatistics: jest.fn(), setFlagsFromString: jest.fn() }));
jest.useFakeTimers();

function growthFactorAt(youngMb) {
  const spaces = [{ space_name: 'new_space', space_size: youngMb * 2 ** 20 }];
  jest.mocked(getHeapSpaceStatistics).mockReturnValue(spaces);
  jest.advanceTimersByTime(1000);
  const flags = jest.mocked(setFlagsFromString).mock.calls.join();
  return Number(flags.match(/(?<=semi-space-growth-factor=)\d/g).at(-1));
}

it('stops the young generation at 32 MB, and lets it grow back after it has shrunk', () => {
  jest.mocked(getHeapSpaceStatistics).mockReturnValue([]);
  tuneHeap();
  expect([8, 32, 2, 16, 32].map(growthFactorAt)).toEqual([2, 1, 2, 2, 1]);
});
