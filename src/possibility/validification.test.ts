import { mean, sum } from 'd3-array';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { casesOf, expectCase } from '../../reference/cases.ts';
import { posterior } from './update.ts';
import { binomialOutcomes, rawNormalCoverage, validifiedNormal } from './validification.ts';

test.each(casesOf('validified-binomial'))('$id', (reference) => {
  const { n, successes, theta } = reference.inputs;
  const seen = theta.map((value) => binomialOutcomes(n, value)[successes]);
  const contour = seen.map(({ validified }) => validified);
  expectCase(
    { contour, relativeLikelihood: seen.map(({ deficit }) => Math.exp(-deficit)) },
    reference,
  );
});

test.each(casesOf('validified-normal'))('$id', (reference) => {
  const { data, sigma, theta } = reference.inputs;
  const loss = { type: 'normal', data, sigma };
  const domain = [mean(data) - 10, mean(data) + 10];
  const { at } = posterior({ prior: { type: 'vacuous' }, loss, w: 1, domain });
  const relativeLikelihood = theta.map(at);
  const contour = relativeLikelihood.map((height) => validifiedNormal(-Math.log(height), 1));
  expectCase({ contour, relativeLikelihood }, reference);
});

test.each(casesOf('coverage'))('$id', (reference) => {
  const { alpha, dimensions, w } = reference.inputs;
  const coverageByWThenDimension = w.map((strength) =>
    dimensions.map((count) => rawNormalCoverage(alpha, strength, count)),
  );
  expectCase({ coverageByWThenDimension }, reference);
});

test('the validified cut of a coin misses with chance at most α, whatever the truth', async () => {
  const share = fc.integer({ min: 0, max: 100 }).map((hundredths) => hundredths / 100);
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 40 }), share, share, (n, theta, alpha) => {
      const outcomes = binomialOutcomes(n, theta);
      expect(sum(outcomes, ({ chance }) => chance)).toBeCloseTo(1, 10);
      const misses = outcomes.filter(({ validified }) => validified < alpha - 1e-12);
      expect(sum(misses, ({ chance }) => chance)).toBeLessThanOrEqual(alpha);
    }),
    { seed: 1 },
  );
});
