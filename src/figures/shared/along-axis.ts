import type { Point } from '../../numerics/trace.ts';

/** For a figure whose curves are all sampled at these places: from heights to points. */
export const alongAxis =
  (places: readonly number[]) =>
  (heights: readonly number[]): Point[] =>
    heights.map((height, i) => [places[i], height]);
