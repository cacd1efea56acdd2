import { expect, test } from 'vitest';
import { createStages } from '../core/stages.ts';
import { defaultsOf } from '../core/values.ts';
import { areaWithin } from '../shared/area.fixture.ts';
import { compute } from './compute.ts';
import figure from './figure.ts';

const CASES = ['line', 'points'].flatMap((space) =>
  ['payoff', 'cuts'].flatMap((slice) =>
    ['upper', 'lower', 'lebesgue'].map((integral) => ({ space, slice, integral })),
  ),
);

test.each(CASES)('the layers and the drawn pile both come to the integral, for %j', (change) => {
  const values = { ...defaultsOf(figure), ...change, level: 1 };
  const { built, integrals, tails } = compute(values, createStages());
  expect(built).toBeCloseTo(integrals[change.integral], 8);
  expect(areaWithin([[0, 0], ...tails[change.integral], [0, 1]])).toBeCloseTo(built, 3);
});
