import { range, sum } from 'd3-array';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { casesOf, expectCase } from '../../reference/cases.ts';
import { integrate } from '../numerics/integrate.ts';
import { worstBreach } from './credal.ts';
import {
  CAUCHY,
  chanceOf,
  duboisPrade,
  evenMixture,
  LAPLACE,
  NORMAL,
  scaledDensity,
  stretched,
  tailPossibility,
} from './transform.ts';

test.each(casesOf('dubois-prade'))('$id', (reference) => {
  expectCase({ pi: duboisPrade(reference.inputs.p) }, reference);
});

test.each(casesOf('dubois-prade-normal'))('$id', (reference) => {
  const { z } = reference.inputs;
  const pi = z.map((x) => tailPossibility(NORMAL, x));
  expectCase({ pi, densityRatio: z.map((x) => scaledDensity(NORMAL, x)) }, reference);
});

test('chances that are not a probability are refused', () => {
  expect(() => duboisPrade([0.5, 0.4])).toThrow('The sum of chances');
  expect(() => duboisPrade([1.5, -0.5])).toThrow('chances[0]');
});

test('the transform allows its probability, and would not if any of its levels were lower', async () => {
  const anyOdds = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 2, maxLength: 6 });
  await fc.assert(
    fc.property(anyOdds, (odds) => {
      const p = odds.map((each) => each / sum(odds));
      const pi = duboisPrade(p);
      expect(Math.max(...pi)).toBe(1);
      expect(worstBreach(pi, p)).toBeNull();
      for (const level of pi) {
        const lower = pi.map((height) => (height === level ? height - 1e-6 : height));
        expect(worstBreach(lower, p)).not.toBeNull();
      }
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('the chance of an interval is the area under the density', () => {
  for (const law of [NORMAL, CAUCHY, LAPLACE, evenMixture(stretched(NORMAL, 0.3), CAUCHY)]) {
    for (const from of [-3, -1, 0.5]) {
      const area = integrate(law.density, from, from + 2, 1e-10);
      expect(chanceOf(law, [from, from + 2])).toBeCloseTo(area, 8);
    }
  }
});

test('scaling gives more than the transform for the normal, the same for Laplace, and less in Cauchy’s tails', () => {
  const margin = (law, x) => scaledDensity(law, x) - tailPossibility(law, x);
  for (const x of range(0.05, 8, 0.1)) {
    expect(margin(NORMAL, x)).toBeGreaterThan(0);
    expect(margin(LAPLACE, x)).toBeCloseTo(0, 14);
    expect(Math.sign(margin(CAUCHY, x))).toBe(Math.sign(1 - x));
  }
});
