import { expect, test } from 'vitest';
import { levelLine, percentagesAt, place } from './simplex.ts';

test('a forecast comes back from its place', () => {
  expect(percentagesAt(place([0.55, 0.25, 0.2]))).toEqual([55, 25, 20]);
});

test('a point outside the triangle is brought level to its side', () => {
  expect(percentagesAt([0, 0.6])).toEqual([60, 40, 0]);
  expect(percentagesAt([1, 0.6])).toEqual([60, 0, 40]);
});

test('a level line joins the forecasts with that expectation, and a constant payoff has none', () => {
  expect(levelLine([4, 0, -4], 2)).toEqual([place([0.5, 0.5, 0]), place([0.75, 0, 0.25])]);
  expect(levelLine([1, 1, 1], 1)).toEqual([]);
});
