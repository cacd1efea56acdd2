import { range } from 'd3-array';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectClose } from '../../reference/cases.ts';
import { compare } from './order.ts';
import { heightAt, throughHeights } from './polyline.ts';

const line = (...heights) => throughHeights(heights, [0, 1]);
const TENT = line(0, 1, 0);

test('a power above 1 is more informative, below 1 less, and 0 is total ignorance', () => {
  expect([3, 1, 0.5].map((w) => compare(TENT, w, TENT).relation)).toEqual([
    'more',
    'equal',
    'less',
  ]);
  expect(compare(TENT, 0, line(1, 1)).relation).toBe('equal');
});

test('a crossing is found to full precision', () => {
  // x² = 1 − x at the golden section.
  const golden = (Math.sqrt(5) - 1) / 2;
  expectClose(
    compare(line(0, 1), 2, line(1, 0)),
    { relation: 'incomparable', lower: [[0, golden]], higher: [[golden, 1]] },
    { abs: 1e-11 },
  );
});

test('the stretches agree with the heights at every point of a grid', async () => {
  const share = fc.integer({ min: 0, max: 10 }).map((n) => n / 10);
  const anyLine = fc.array(share, { minLength: 2, maxLength: 5 }).map((all) => line(...all));
  const holds = (stretches, x) => stretches.some(([from, to]) => from <= x && x <= to);
  await fc.assert(
    fc.property(anyLine, fc.constantFrom(0, 0.1, 0.5, 1, 2, 5), anyLine, (f, w, g) => {
      const { lower, higher } = compare(f, w, g);
      return range(0.0037, 1, 0.01).every((x) => {
        const gap = heightAt(f, x) ** w - heightAt(g, x);
        if (gap === 0) return !holds(lower, x) && !holds(higher, x);
        return (
          Math.abs(gap) < 1e-12 || (holds(lower, x) === gap < 0 && holds(higher, x) === gap > 0)
        );
      });
    }),
    { seed: 1, numRuns: 500 },
  );
});
