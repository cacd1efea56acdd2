import { mean, median, range } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { bundled } from '../../scripts/bundled.js';
import { finish } from '../numerics/job.ts';
import { simulatePasses } from './scenario.ts';
import { holdsTruth, positionError } from './score.ts';

const { filtering, summarise } = (await bundled('src/orbit/track.ts')).module;

function runsOf(filter, scenario, seeds) {
  return range(1, seeds + 1).map((seed) => {
    const passes = simulatePasses({ ...scenario, seed });
    const steps = finish(filtering({ filter, ...passes }));
    return {
      error: positionError(steps.at(-1), passes.truth.at(-1)),
      inside: mean(steps, (step, i) => +holdsTruth(step, passes.truth[i], 0)),
      reopened: steps.some((step) => step.reopened),
      inUkf: mean(steps, (step) => +(step.filter === 'ukf')),
      bias: summarise(steps.at(-1), 0).biases[0],
    };
  });
}

describe.each([
  { node: -105, phase: 10, bias: 20, seeds: 20 },
  { node: 60, phase: 200, bias: -20, seeds: 7 },
])('at node $node and phase $phase, over $seeds seeds', ({ bias, seeds, ...orbit }) => {
  const stress = { ...orbit, burn: 10, bias };

  test('the nominal ESPF holds the truth, and never reopens', () => {
    const runs = runsOf('espf', orbit, seeds);
    expect(median(runs, (run) => run.error)).toBeLessThanOrEqual(2.5);
    expect(mean(runs, (run) => run.inside)).toBeGreaterThanOrEqual(0.99);
    expect(runs.filter((run) => run.reopened)).toEqual([]);
  });

  test('the stressed ESPF holds the truth, and finds the bias', () => {
    const runs = runsOf('espf', stress, seeds);
    expect(median(runs, (run) => run.error)).toBeLessThanOrEqual(2.5);
    expect(mean(runs, (run) => run.inside)).toBeGreaterThanOrEqual(0.95);
    for (const run of runs) expect(Math.abs(run.bias - bias)).toBeLessThanOrEqual(3);
  });

  test('the adaptive filter ends within a metre, and spends quiet days in the UKF', () => {
    const quiet = runsOf('adaptive', orbit, seeds);
    for (const runs of [quiet, runsOf('adaptive', stress, seeds)])
      expect(median(runs, (run) => run.error)).toBeLessThanOrEqual(1);
    expect(quiet.filter((run) => run.reopened || run.inUkf < 0.9)).toEqual([]);
  });
});

test('a state just outside a thin support is not held, however near its centre', () => {
  const step = {
    filter: 'espf',
    estimate: {
      centre: [0, 0],
      factor: [
        [100, 0],
        [0, 1],
      ],
    },
  };
  expect(holdsTruth(step, { state: [99, 0] }, 0)).toBe(true);
  expect(holdsTruth(step, { state: [0, 1.01] }, 0)).toBe(false);
});
