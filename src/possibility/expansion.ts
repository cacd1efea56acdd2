import { sum } from 'd3-array';

/** The proof of G Lemma 8.1: the old outcomes share 1 − mass in their old odds, and the new region comes last. */
export function extension(odds: readonly number[], mass: number): number[] {
  const total = sum(odds);
  return [...odds.map((weight) => (1 - mass) * (weight / total)), mass];
}

/** The mean height of π once a wholly unknown region is added. `size` is |ΔX| / |X|. */
export const expandedWidth = (width: number, size: number): number => (width + size) / (1 + size);

/** G eq. 28 for such a region: the slope of `expandedWidth` at size 0. */
export const fragility = (width: number): number => 1 - width;
