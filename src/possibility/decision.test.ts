import { expect, test } from 'vitest';
import { robustAction } from './decision.ts';

test('under a symmetric loss the robust action is the middle of the cut', () => {
  expect(robustAction([1, 4], (a, theta) => (a - theta) ** 2, [-10, 10])).toBeCloseTo(2.5, 6);
});

test('when falling short costs three times as much, it lies three quarters of the way up', () => {
  const loss = (a, theta) => Math.max(a - theta, 3 * (theta - a));
  expect(robustAction([0, 4], loss, [-10, 10])).toBeCloseTo(3, 6);
});
