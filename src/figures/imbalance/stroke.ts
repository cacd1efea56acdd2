import { clamp } from '../../numerics/interval.ts';
import type { Point } from '../../numerics/trace.ts';
import { roundTo } from '../../ui/format.ts';
import { AXIS, SPACING, THETAS } from './points.ts';

// No hand can place a height to the precision that balance needs, least of all in the tails.
const SNAP = 0.04;

export const within = (index: number): number => clamp(index, 0, THETAS.length - 1);
export const nearest = (theta: number): number => within(Math.round((theta - AXIS[0]) / SPACING));

/** The heights after a straight stroke. Near `guide`, they snap to it. */
export function stroked(
  heights: readonly number[],
  [x0, y0]: Point,
  [x1, y1]: Point,
  guide: readonly number[],
): number[] {
  return heights.map((height, i) => {
    const along = x0 === x1 ? 1 : (THETAS[i] - x0) / (x1 - x0);
    // The point just ahead follows the pen. One that it has passed keeps the height at the crossing.
    const reached = x0 === x1 || along > 1 ? i === nearest(x1) : along >= 0;
    if (!reached) return height;
    const drawn = clamp(y0 + Math.min(1, along) * (y1 - y0), 0, 1);
    return Math.abs(drawn - guide[i]) < SNAP ? guide[i] : roundTo(drawn, 0.01);
  });
}
