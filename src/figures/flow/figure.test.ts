import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { benchmarkOf, credibilities } from '../../possibility/flow.ts';
import { plateauAt } from '../../possibility/plateau.ts';
import { createStages } from '../core/stages.ts';
import { defaultsOf } from '../core/values.ts';
import { compute } from './compute.ts';
import { evidenceOf, PRIOR } from './field.ts';
import figure from './figure.ts';

const XS = range(5001).map((i) => i / 5000);

test.each([{}, { centre: 0.05, ramp: 0.1 }, { centre: 0.9, floor: 0.2 }, { floor: 1 }])(
  'the benchmark on the line agrees with a fine grid, and the peak holds, for %j',
  (change) => {
    const values = { ...defaultsOf(figure), ...change };
    const { field, peak, startingPeak } = compute(values, createStages());
    const [prior, kappa] = [PRIOR, evidenceOf(values.centre, values.ramp, values.floor)].map(
      (each) => XS.map((x) => plateauAt(each, x)),
    );
    expect(field.benchmark).toBeCloseTo(benchmarkOf(prior, credibilities(prior, kappa)), 3);
    expect(peak).toBeCloseTo(startingPeak, 9);
  },
);

test('evidence that only touches the prior is in total conflict with it', () => {
  const values = { ...defaultsOf(figure), centre: 1, ramp: 0.26 };
  expect(compute(values, createStages()).totalConflict).toBe(true);
});
