import { cross, max, range, sum } from 'd3-array';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { choquet } from './choquet.ts';
import { credalDiameter, credalVertices, worstBreach } from './credal.ts';

const tenths = (min, max) => fc.integer({ min, max }).map((n) => n / 10);
/** Possibilities, with ties and zeros, and as many other numbers. */
const anyCase = (other) =>
  fc
    .tuple(fc.array(fc.tuple(tenths(0, 10), other), { minLength: 1, maxLength: 5 }), fc.nat())
    .map(([points, peak]) => [
      points.map(([height]) => height).with(peak % points.length, 1),
      points.map(([, value]) => value),
    ]);
const eventsOf = ({ length }) =>
  range(1, 2 ** length).map((bits) => range(length).filter((i) => (bits >> i) & 1));
const keepsEveryBound = (pi, p) =>
  eventsOf(pi).every((event) => sum(event, (i) => p[i]) <= max(event, (i) => pi[i]) + 1e-12);
const forAll = (arbitrary, check) =>
  fc.assert(fc.property(arbitrary, check), { seed: 1, numRuns: 200 });

test('three different heights give four vertices, ignorance three, and certainty one', () => {
  expect(credalVertices([1, 0.75, 0.25])).toEqual([
    [1, 0, 0],
    [0.25, 0.75, 0],
    [0.75, 0, 0.25],
    [0.25, 0.5, 0.25],
  ]);
  expect(credalVertices([1, 1, 1])).toHaveLength(3);
  expect(credalVertices([0, 1, 0])).toEqual([[0, 1, 0]]);
});

test('heights that do not reach 1, or too many, are refused', () => {
  expect(() => credalVertices([0.5, 0.5])).toThrow('reach 1');
  expect(() => credalVertices(Array(13).fill(1))).toThrow('1 to 12');
});

test('each vertex is a probability that keeps every bound', async () => {
  await forAll(anyCase(fc.constant(0)), ([pi]) => {
    for (const vertex of credalVertices(pi)) {
      expect(sum(vertex)).toBeCloseTo(1, 12);
      expect(keepsEveryBound(pi, vertex)).toBe(true);
    }
  });
});

test('the Choquet bounds are the least and greatest expectation at a vertex', async () => {
  await forAll(anyCase(tenths(-50, 50)), ([pi, f]) => {
    const means = credalVertices(pi).map((p) => sum(p, (chance, i) => chance * f[i]));
    const { lower, upper } = choquet(pi, f);
    expect(lower).toBeCloseTo(Math.min(...means), 12);
    expect(upper).toBeCloseTo(Math.max(...means), 12);
    // G Lemma 4.3.
    expect(upper - lower).toBeLessThanOrEqual(2 * max(f, Math.abs) * credalDiameter(pi) + 1e-12);
  });
});

test('the diameter is the greatest total variation between two vertices', async () => {
  await forAll(anyCase(fc.constant(0)), ([pi]) => {
    const vertices = credalVertices(pi);
    const apart = (p, q) => sum(p, (chance, i) => Math.abs(chance - q[i])) / 2;
    expect(credalDiameter(pi)).toBeCloseTo(max(cross(vertices, vertices, apart)), 12);
  });
});

test('a breach is found just when some event has one', async () => {
  await forAll(anyCase(fc.integer({ min: 1, max: 9 })), ([pi, odds]) => {
    const p = odds.map((each) => each / sum(odds));
    expect(worstBreach(pi, p) === null).toBe(keepsEveryBound(pi, p));
  });
});
