import { pairs, sum } from 'd3-array';
import type { Point } from '../../numerics/trace.ts';

/** The shoelace formula, for tests that a shaded region has the area that it claims. */
export const areaWithin = (outline: readonly Point[]): number =>
  Math.abs(
    sum(pairs([...outline, ...outline.slice(0, 1)]), ([a, b]) => a[0] * b[1] - b[0] * a[1]),
  ) / 2;
