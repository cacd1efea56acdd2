import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { finish } from '../numerics/job.ts';
import { calibrateStrength, conformalQuantile, coverage, splitRows } from './calibration.ts';

test('a split uses each row once, and follows its seed', () => {
  const { fitted, heldOut } = splitRows(20, 0.3, 1);
  expect(heldOut).toHaveLength(6);
  expect([...fitted, ...heldOut].sort((a, b) => a - b)).toEqual(range(20));
  expect(splitRows(20, 0.3, 1).heldOut).toEqual(heldOut);
  expect(splitRows(20, 0.3, 2).heldOut).not.toEqual(heldOut);
});

const misses = range(1, 11);
const coverageAt = (w) => coverage(misses, () => [0, 1 / w]);

test('the strongest w that reaches the target is found between the strengths tried', () => {
  const found = finish(calibrateStrength(coverageAt, 0.8, [0.01, 0.1, 1], 30));
  expect(found.w).toBeCloseTo(1 / 8, 8);
  expect(found.coverage).toBe(0.8);
});

test('a target that every strength reaches gives the last', () => {
  expect(finish(calibrateStrength(coverageAt, 0.1, [0.01, 0.1, 1])).w).toBe(1);
});

test('a target that no strength reaches gives none, and the best coverage', () => {
  expect(finish(calibrateStrength(coverageAt, 0.8, [0.2, 1]))).toMatchObject({
    w: null,
    coverage: 0.5,
  });
});

test('the conformal quantile is score number ⌈(n + 1) × target⌉, or infinite past the last', () => {
  expect(conformalQuantile(misses.toReversed(), 0.8)).toBe(9);
  expect(conformalQuantile(range(1, 100), 0.07)).toBe(7);
  expect(conformalQuantile(range(1, 10), 0.9)).toBe(9);
  expect(conformalQuantile(range(1, 9), 0.9)).toBe(Infinity);
});
