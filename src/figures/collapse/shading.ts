import type { Point } from '../../numerics/trace.ts';
import { rampShare } from '../../possibility/width.ts';
import type { Step } from './compute.ts';
import type { Values } from './parameters.ts';

/** The outline of a region whose area is the chosen width: π above, and a "necessity" below. */
export function shading(step: Step, k: number, width: Values['width']): Point[] {
  const { outline, trapezoid } = step;
  if (k === 0 || width === 'area') return outline;
  if (!trapezoid) return [];
  const { a, b, delta } = trapezoid;
  const c = rampShare(trapezoid);
  // How far outside the flat top the lower edge leaves the axis.
  const foot = { table: delta, kernel: delta * (1 - c), middle: 0 }[width];
  return [...outline, [b + foot, 0], [b, 1 - c], [a, 1 - c], [a - foot, 0]];
}
