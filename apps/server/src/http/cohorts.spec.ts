import { setImmediate as nextTick } from 'node:timers/promises';
import { handleInCohorts } from './cohorts.js';

function gate() {
  let hook;
  handleInCohorts({ addHook: (_name, added) => (hook = added) });
  return (goOn, method = 'POST') => hook({ method }, {}, goOn);
}

it('lets requests go on in order, each cohort through one step before the next step', async () => {
  const arrive = gate();
  const steps = [];
  const handle = async (n) => {
    steps.push(`parse ${n}`);
    await Promise.resolve();
    steps.push(`decide ${n}`);
  };
  const numbers = [...Array(20).keys()];
  await Promise.all(numbers.map((n) => new Promise((resolve) => arrive(() => resolve(handle(n))))));

  const stepsOf = (cohort) => ['parse', 'decide'].flatMap((step) => cohort.map((n) => `${step} ${n}`));
  expect(steps).toEqual([numbers.slice(0, 16), numbers.slice(16)].flatMap(stepsOf));
});

it('lets a read, such as a probe, pass at once', () => {
  const goOn = jest.fn();
  gate()(goOn, 'GET');
  expect(goOn).toHaveBeenCalledTimes(1);
});

it.each([0, 1, 2, 3])('forgets no request that arrives %d ticks after another', async (ticks) => {
  const arrive = gate();
  const first = new Promise((resolve) => arrive(() => resolve('first')));
  for (let tick = 0; tick < ticks; tick++) await nextTick();
  const second = new Promise((resolve) => arrive(() => resolve('second')));
  expect(await Promise.all([first, second])).toEqual(['first', 'second']);
});
