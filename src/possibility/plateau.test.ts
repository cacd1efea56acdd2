import { max, mean, range } from 'd3-array';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectClose } from '../../reference/cases.ts';
import { atMost, comparePlateaus, plateauAt, plateauWidths } from './plateau.ts';

const UNIT = [0, 1];
const XS = range(2000).map((i) => (i + 0.5) / 2000);
const share = (min, most) => fc.integer({ min, max: most }).map((n) => n / 20);
const plateau = fc
  .tuple(share(0, 10), share(0, 10), share(2, 20), fc.oneof(fc.constant(0), share(0, 20)))
  .map(([a, length, delta, floor]) => ({ a, b: a + length, delta, floor }));

test('the area is the mean height, and the Wasserstein diameter the mean gap between Π and N', async () => {
  const agrees = (pi) => {
    const gaps = XS.map((x) => atMost(pi, x, UNIT)).map((of) => of.possibility - of.necessity);
    const expected = { area: mean(XS, (x) => plateauAt(pi, x)), wasserstein: mean(gaps) };
    expectClose(plateauWidths(pi, UNIT), expected, { abs: 1e-5 });
  };
  await fc.assert(fc.property(plateau, agrees), { seed: 1, numRuns: 40 });
});

test('the total-variation width falls only for a spike, where it is the floor', () => {
  const variation = (delta) => plateauWidths({ a: 0.3, b: 0.3, delta, floor: 0.2 }, UNIT).variation;
  expect([variation(0.001), variation(0)]).toEqual([1, 0.2]);
});

test('the distance is the largest difference on a fine grid', async () => {
  const agrees = (first, second) => {
    const excess = XS.map((x) => plateauAt(first, x) - plateauAt(second, x));
    const { distance, within } = comparePlateaus(first, second, UNIT);
    expectClose(distance, max(excess, Math.abs), { abs: 6e-3 });
    expect(within).toBe(max(excess) < 1e-9);
  };
  await fc.assert(fc.property(plateau, plateau, agrees), { seed: 2, numRuns: 60 });
});
