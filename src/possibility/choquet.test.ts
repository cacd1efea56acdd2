import { expect, test } from 'vitest';
import { casesOf, expectClose } from '../../reference/cases.ts';
import { choquet } from './choquet.ts';

test.each(casesOf('integral-discrete'))('matches the reference case $id', (entry) => {
  const { lower, upper } = entry.expected;
  expectClose(choquet(entry.inputs.pi, entry.inputs.f), { lower, upper }, entry.tolerance);
});

test('a constant is its own lower and upper expectation, exactly', () => {
  expect(choquet([0.1, 1, 0.7, 0.3], [0.7, 0.7, 0.7, 0.7])).toEqual({ lower: 0.7, upper: 0.7 });
});

test.each([
  [[], [], /possibilities must be a list of 1 to/],
  [[1, 0.5], [1], /values must be a list of 2, but has 1/],
  [[1, -0.1], [1, 2], /possibilities\[1\] must be a number from 0 to 1/],
  [[1, 0.5], [1, Number.NaN], /values\[1\] must be a number/],
  [[0.5, 0.5], [1, 2], /largest of possibilities must be 1, but is 0.5/],
])('refuses %j and %j', (possibilities, values, message) => {
  expect(() => choquet(possibilities, values)).toThrow(message);
});
