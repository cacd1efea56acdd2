// Θ = {a, b, c}, the smallest set on which B's Theorem 1 holds.
import type { ListParameter } from '../core/parameters.ts';
import { possibilities } from './heights.ts';

export const POINTS = ['a', 'b', 'c'];

/** Odds need a positive prior, and B's App. E assumes one. */
export const LEAST_HEIGHT = 0.05;

export const keptPositive = (heights: readonly number[]): number[] =>
  heights.map((height) => Math.max(height, LEAST_HEIGHT));

export const positivePrior = (heights: number[]): ListParameter => ({
  ...possibilities({
    label: 'Prior',
    symbol: 'π',
    term: 'prior',
    default: heights,
    length: [3, 3],
  }),
  min: LEAST_HEIGHT,
});
