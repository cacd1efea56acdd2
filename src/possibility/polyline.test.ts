import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { cutAt, heightAt, summit, throughHeights } from './polyline.ts';

const TWO_PEAKS = throughHeights([0, 1, 0, 0.5, 0], [0, 4]);
const share = fc.integer({ min: 0, max: 20 }).map((n) => n / 20);
const anyLine = fc
  .array(share, { minLength: 2, maxLength: 9 })
  .map((heights) => throughHeights(heights, [0, 1]));

test('a line is straight between its knots, and 0 beyond them', () => {
  expect([-1, 0.25, 1, 3.5, 5].map((x) => heightAt(TWO_PEAKS, x))).toEqual([0, 0.25, 1, 0.25, 0]);
});

test('a summit lies at a knot or at an end of an interval', () => {
  expect(summit(TWO_PEAKS, [[2, 4]])).toEqual([3, 0.5]);
  expect(summit(TWO_PEAKS, [[1.25, 4]])).toEqual([1.25, 0.75]);
  expect(summit(TWO_PEAKS, [])).toBeUndefined();
});

test('a cut comes in pieces, which may be single points', () => {
  expect(cutAt(TWO_PEAKS, 0.5)).toEqual([
    [0.5, 1.5],
    [3, 3],
  ]);
});

test('a cut holds just the points at or above its level', async () => {
  await fc.assert(
    fc.property(anyLine, share, share, (line, alpha, x) => {
      fc.pre(Math.abs(heightAt(line, x) - alpha) > 1e-12);
      const held = cutAt(line, alpha).some(([from, to]) => from <= x && x <= to);
      expect(held).toBe(heightAt(line, x) > alpha);
    }),
    { seed: 1, numRuns: 300 },
  );
});
