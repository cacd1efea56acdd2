import { expect, test } from 'vitest';
import { read } from '../core/parameters.ts';
import { keepingPeak, possibilities } from './heights.ts';

test('a height that is not the only peak moves alone', () => {
  expect(keepingPeak([1, 0.4, 0.333], 1, 0.7)).toEqual([1, 0.7, 0.333]);
  expect(keepingPeak([1, 1, 0.2], 0, 0.3)).toEqual([0.3, 1, 0.2]);
});

test('pulling the peak down lifts its rivals, and then it falls', () => {
  expect(keepingPeak([1, 0.4, 0.2, 0], 0, 0.5)).toEqual([1, 0.8, 0.4, 0]);
  expect(keepingPeak([1, 0.4, 0.2, 0], 0, 0.1)).toEqual([0.25, 1, 0.5, 0]);
  expect(keepingPeak([1, 0.1], 0, 0.99)).toEqual([1, 0.11]);
});

test('a peak with no rival stays', () => {
  expect(keepingPeak([0, 1], 1, 0)).toEqual([0, 1]);
});

test('a list that does not reach 1 is refused', () => {
  const parameter = possibilities({ label: 'Heights', default: [1, 0], length: [2, 2] });
  expect(() => read(parameter, '0.5 0.5')).toThrow('at least one height must be 1');
});
