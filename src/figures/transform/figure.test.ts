import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createStages } from '../core/stages.ts';
import { defaultsOf } from '../core/values.ts';
import figure from './figure.ts';

const stage = createStages();
const resultOf = (change) => figure.compute({ ...defaultsOf(figure), ...change }, stage);

test('it opens on an event that the scaled Cauchy gets wrong', () => {
  const { probability, scaled } = resultOf({});
  expect(probability).toBeCloseTo((Math.atan(2.5) + Math.atan(3)) / Math.PI, 12);
  expect(scaled.necessity).toBeCloseTo(1 - 1 / (1 + 2.5 ** 2), 12);
  expect(scaled.holds).toBe(false);
});

test('Dubois–Prade holds for every event, and so do the scaled normal and Laplace', async () => {
  const end = fc.integer({ min: -20, max: 20 }).map((n) => n / 4);
  const anyState = fc.record({
    law: fc.constantFrom('cauchy', 'normal', 'laplace', 'spike'),
    scale: fc.constantFrom(0.3, 1, 2),
    event: fc.tuple(end, end).map((ends) => ends.toSorted((a, b) => a - b)),
    outside: fc.boolean(),
  });
  await fc.assert(
    fc.property(anyState, (values) => {
      const { scaled, duboisPrade } = resultOf(values);
      return duboisPrade.holds && (scaled.holds || ['cauchy', 'spike'].includes(values.law));
    }),
    { seed: 1, numRuns: 300 },
  );
});
