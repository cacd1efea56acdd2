import { max, range } from 'd3-array';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { casesOf, expectCase } from '../../reference/cases.ts';
import { cholesky } from '../numerics/matrix.ts';
import { fuse, informationAt } from '../possibility/gaussian.ts';
import { posterior } from '../possibility/update.ts';
import { supMin, supProduct } from './convolution.ts';
import { logDetShape } from './ellipsoid.ts';
import { entropyConstant, gaussianEntropy } from './entropy.ts';
import { ukf } from './filters.ts';
import { gated, gateOf } from './gate.ts';
import { planeModel } from './plane.ts';

const bell = ({ mean, sd }) => ({ mean, precision: sd ** -2 });
const heightAt = (shape, x) => Math.exp(-informationAt(shape, x));
const between = (min, max) => fc.double({ min, max, noNaN: true });
const anyBell = fc.record({ mean: between(-3, 3), sd: between(0.3, 3) });

test.each(casesOf('entropy'))('matches $id', (reference) => {
  const { covariance } = reference.inputs;
  const n = covariance.length;
  const logDet = logDetShape({ centre: [], factor: cholesky(covariance) });
  const shannon = (logDet + n * Math.log(2 * Math.PI * Math.E)) / 2;
  expectCase(
    { entropy: gaussianEntropy(n, logDet), constant: entropyConstant(n), shannon },
    reference,
  );
});

test.each(casesOf('convolution'))('matches $id', (reference) => {
  const { first, second, x } = reference.inputs;
  const [least, product] = [supMin, supProduct].map((rule) => rule(bell(first), bell(second)));
  expectCase(
    {
      supMinValue: heightAt(least, x),
      supMinVariance: 1 / least.precision,
      supProductValue: heightAt(product, x),
      supProductVariance: 1 / product.precision,
    },
    reference,
  );
});

test.each(casesOf('gate'))('matches $id', (reference) => {
  const { priorMean, P, R, y, r } = reference.inputs;
  const forecast = { mean: priorMean, precision: 1 / P };
  const reading = { mean: y, precision: 1 / R };
  const gate = gateOf(forecast, reading, r);
  const [kept, kalman] = [gated(forecast, gate), fuse(forecast, reading)];
  expectCase(
    {
      gate,
      gatedMean: kept.mean,
      gatedVariance: kept.variance,
      kalmanMean: kalman.mean,
      kalmanVariance: 1 / kalman.precision,
    },
    reference,
  );
});

test('both convolutions agree with a search over the noise', async () => {
  const noises = range(-12, 12, 0.005);
  await fc.assert(
    fc.property(anyBell.map(bell), anyBell.map(bell), between(-4, 4), (a, b, x) => {
      const best = (and) => max(noises, (w) => and(heightAt(a, x - w), heightAt(b, w)));
      expect(heightAt(supMin(a, b), x)).toBeCloseTo(best(Math.min), 2);
      expect(heightAt(supProduct(a, b), x)).toBeCloseTo(
        best((p, q) => p * q),
        3,
      );
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('sup-product and then the product rule is one step of the Kalman filter', async () => {
  await fc.assert(
    fc.property(anyBell, between(0, 2), anyBell, (last, gust, reading) => {
      const round = (sd) => [
        [sd, 0],
        [0, sd],
      ];
      const model = planeModel({ move: (p) => p, gust, sensorNoise: round(reading.sd), fresh: [] });
      const filter = ukf(model, { centre: [last.mean, 0], factor: round(last.sd) });
      const { centre, factor } = filter({ t: 1, place: [reading.mean, 0] }, 1).estimate;
      const kalman = bell({ mean: centre[0], sd: factor[0][0] });

      const forecast = supProduct(bell(last), bell({ mean: 0, sd: gust }));
      const solved = posterior({
        prior: { type: 'gaussian', mean: forecast.mean, sd: forecast.precision ** -0.5 },
        loss: { type: 'squared', data: [reading.mean] },
        w: reading.sd ** -2 / 2,
        domain: [-20, 20],
      });
      for (const x of [-2, -0.5, 0, 1, 3]) {
        expect(solved.at(x)).toBeCloseTo(heightAt(kalman, x), 8);
        expect(heightAt(fuse(forecast, bell(reading)), x)).toBeCloseTo(heightAt(kalman, x), 10);
      }
    }),
    { seed: 2, numRuns: 50 },
  );
});

test('a wide gate leaves the entropy of eq. 34, and a narrow one that of a box', () => {
  const shape = bell({ mean: 1, sd: 2 });
  expect(gated(shape, [-50, 60]).entropy).toBeCloseTo(gaussianEntropy(1, Math.log(4)), 6);
  expect(gated(shape, [0.999, 1.001]).entropy).toBeCloseTo(Math.log(0.002), 5);
});

test('a gate far in either tail leaves an exponential', () => {
  for (const side of [1, -1]) {
    const kept = gated(bell({ mean: 0, sd: 1 }), [200 * side - 100, 200 * side + 100]);
    expect(kept.mean).toBeCloseTo(100.01 * side, 4);
    expect(kept.variance * 100 ** 2).toBeCloseTo(1, 2);
    // The cut at α is −log α / 100 long, and ∫ log(−log α) dα = −γ.
    expect(kept.entropy).toBeCloseTo(-Math.log(100) - 0.5772, 3);
  }
});
