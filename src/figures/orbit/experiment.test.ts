import { expect, test } from 'vitest';
import { finish } from '../../numerics/job.ts';
import { simulatePasses } from '../../orbit/scenario.ts';
import { track } from '../../orbit/track.ts';
import { describe as inWords } from './describe.ts';
import { experimenting } from './experiment.ts';

const run = (burn, bias) => finish(experimenting({ seed: 1, burn, bias }));

// The chapter's sentences rest on these.
test('under stress both alarms go off at hour 24.75, and only the plain UKF stays lost', () => {
  const { hours, runs, outcomes } = run(10, 20);
  const first = hours.findIndex((hour) => hour > 24);
  expect(outcomes.espf.reopenedAt).toEqual([24.75]);
  expect(hours[first]).toBe(24.75);
  for (const { alarm } of Object.values(runs))
    expect(alarm[first]).toBeGreaterThan(10 * Math.max(...alarm.slice(0, first)));
  expect(outcomes.ukf.finalError).toBeGreaterThan(outcomes.ukf.finalBound);
  for (const filter of ['espf', 'reopening', 'adaptive'])
    expect(outcomes[filter].finalError).toBeLessThan(3);
});

test('the UKF does not recover with the paper’s α either', () => {
  const passes = simulatePasses({ seed: 1, burn: 10, bias: 20 });
  const { state, bound } = track({ ...passes, filter: 'ukf', alpha: 1e-3 }).at(-1);
  const offsets = passes.truth
    .at(-1)
    .state.slice(0, 3)
    .map((km, axis) => km - state[axis]);
  expect(Math.hypot(...offsets)).toBeGreaterThan(10 * bound);
});

test('a 5 m bias passes the ESPF unnoticed, and the UKF that reopens finds it', () => {
  const { outcomes } = run(0, 5);
  expect(outcomes.espf.reopenedAt).toEqual([]);
  expect(outcomes.espf.finalError).toBeGreaterThan(10);
  expect(outcomes.reopening.bias).toBeCloseTo(5, 0);
});

test('a lost track is told with its hour and reason', () => {
  expect(inWords(run(900, 0))).toMatch(/ESPF lost the track at hour \d+\.\d: \w/);
});
