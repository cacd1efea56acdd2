import { expect, test } from 'vitest';
import { integrate } from '../numerics/integrate.ts';
import { fuse } from './gaussian.ts';
import { logDensityAt, zellnerImbalance } from './zellner.ts';

const area = (f) => integrate(f, -12, 12, 1e-10);

test.each([
  [0, 4],
  [1, 0.5],
  [-0.5, 2.5],
])('B eq. 3 equals eq. 4 for a candidate at %d with precision %d', (mean, precision) => {
  const q = { mean, precision };
  const [prior, likelihood] = [
    { mean: -1, precision: 0.5 },
    { mean: 1, precision: 2 },
  ];
  const logJoint = (theta) => logDensityAt(prior, theta) + logDensityAt(likelihood, theta);
  const underQ = (f) => area((theta) => Math.exp(logDensityAt(q, theta)) * f(theta));
  const input = -underQ(logJoint);
  const output =
    -underQ((theta) => logDensityAt(q, theta)) - Math.log(area((at) => Math.exp(logJoint(at))));
  expect(zellnerImbalance(q, fuse(prior, likelihood))).toBeCloseTo(input - output, 7);
});
