import type { Point } from '../../numerics/trace.ts';
import { kernelOutline } from '../shared/kernel.ts';
import type { Step } from './compute.ts';
import type { Values } from './parameters.ts';

/** The outline of a region whose area is the chosen width: π above, and a "necessity" below. */
export function shading(step: Step, k: number, width: Values['width']): Point[] {
  const { outline, trapezoid } = step;
  if (k === 0 || width === 'area') return outline;
  return trapezoid ? [...outline, ...kernelOutline(trapezoid, width)] : [];
}
