import { range, sum } from 'd3-array';
import { expect, test } from 'vitest';
import { createStages } from '../core/stages.ts';
import { defaultsOf } from '../core/values.ts';
import { areaWithin } from '../shared/area.fixture.ts';
import { compute } from './compute.ts';
import figure from './figure.ts';
import { conditionsOf } from './Lamps.tsx';
import { PAYOFFS } from './payoffs.ts';
import { shading } from './shading.ts';

const stepsOf = (change = {}) =>
  compute({ ...defaultsOf(figure), ...change }, createStages()).steps;

test.each(['table', 'middle', 'kernel', 'area'])(
  'the region shaded for %s has that width as its area',
  (width) => {
    for (const [k, step] of stepsOf().entries()) {
      expect(areaWithin(shading(step, k, width))).toBeCloseTo(step.widths[width], 12);
    }
  },
);

test.each(Object.keys(PAYOFFS))('the expectations of %s match G eq. 4 on a grid', (f) => {
  const xs = range(0, 1.0001, 5e-4);
  const possibility = xs.map((x) => Math.max(0, Math.min(1, x / 0.14, (0.64 - x) / 0.14)));
  const payoff = xs.map(PAYOFFS[f].at);
  const choquet = (values) =>
    sum(range(5e-4, 1, 1e-3), (t) => Math.max(0, ...possibility.filter((_, i) => values[i] >= t))) /
    1000;
  const { lower, upper, lebesgue } = stepsOf({ f })[1];
  expect(upper).toBeCloseTo(choquet(payoff), 2);
  expect(lower).toBeCloseTo(1 - choquet(payoff.map((value) => 1 - value)), 2);
  expect(lebesgue).toBeCloseTo(
    sum(payoff, (value, i) => value * possibility[i]) / sum(possibility),
    5,
  );
});

test('A3 lights only in ignorance, and A2 only at a point', () => {
  const lit = stepsOf(figure.presets['One point']).map((step) =>
    conditionsOf(step)
      .flatMap(({ name, met }) => (met ? name : []))
      .join(' '),
  );
  expect(lit).toEqual(['A1 A3 A4', 'A1 A4', 'A1 A4', 'A1 A4', 'A1 A2 A4']);
});
