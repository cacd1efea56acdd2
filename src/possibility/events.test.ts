import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { judge, singlePeaked } from './events.ts';
import { summit, throughHeights } from './polyline.ts';

const DOMAIN = [0, 4];
const highestOf = (heights) => (interval) => summit(throughHeights(heights, DOMAIN), [interval]);
const twoPeaks = highestOf([0, 1, 0, 0.75, 0]);

test('necessity is set by the highest point outside the event', () => {
  expect(judge(twoPeaks, [0.5, 2], DOMAIN)).toEqual({
    possibility: 1,
    necessity: 0.25,
    inside: [1, 1],
    outside: [3, 0.75],
  });
});

test('the whole domain is necessary, and its negation impossible', () => {
  expect(judge(twoPeaks, DOMAIN, DOMAIN)).toMatchObject({ possibility: 1, necessity: 1 });
  expect(judge(twoPeaks, DOMAIN, DOMAIN, true)).toMatchObject({ possibility: 0, necessity: 0 });
});

test('a single peak is judged at the points nearest its mode, on the whole line', () => {
  const highest = singlePeaked(0, (x) => 1 / (1 + x * x));
  expect(judge(highest, [-3, 1], [-Infinity, Infinity]).outside).toEqual([1, 0.5]);
  expect(judge(highest, [2, 3], [-Infinity, Infinity]).inside).toEqual([2, 0.2]);
});

test('the width of an event is the lesser of its possibility and its negation’s', async () => {
  const share = fc.integer({ min: 0, max: 20 }).map((n) => n / 20);
  const heights = fc.array(share, { minLength: 3, maxLength: 6 });
  await fc.assert(
    fc.property(heights, fc.nat(2), share, share, (others, peak, a, b) => {
      const highest = highestOf(others.with(peak, 1));
      const event = [4 * Math.min(a, b), 4 * Math.max(a, b)];
      const [yes, no] = [false, true].map((negated) => judge(highest, event, DOMAIN, negated));
      expect(Math.max(yes.possibility, no.possibility)).toBe(1);
      expect(yes.possibility - yes.necessity).toBeCloseTo(
        Math.min(yes.possibility, no.possibility),
        12,
      );
    }),
    { seed: 1, numRuns: 200 },
  );
});
