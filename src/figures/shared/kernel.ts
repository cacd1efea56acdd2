import type { Point } from '../../numerics/trace.ts';
import type { Trapezoid } from '../../possibility/trapezoids.ts';
import { rampShare } from '../../possibility/width.ts';

/** From right to left, the lower curve that gives eq. 37 of G, or the middle or right of eq. 38. */
export function kernelOutline(trapezoid: Trapezoid, width: 'kernel' | 'middle' | 'table'): Point[] {
  const { a, b, delta } = trapezoid;
  const c = rampShare(trapezoid);
  // How far outside the flat top it leaves the axis.
  const foot = { table: delta, kernel: delta * (1 - c), middle: 0 }[width];
  return [
    [b + foot, 0],
    [b, 1 - c],
    [a, 1 - c],
    [a - foot, 0],
  ];
}
