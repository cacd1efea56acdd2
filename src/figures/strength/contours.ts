// Here −log c = (gap² / 2) × βw / (β + w), so a contour of c is a hyperbola with 1/β + 1/w fixed.
import { range } from 'd3-array';
import type { Point } from '../../numerics/trace.ts';
import { STRENGTHS } from './parameters.ts';

const LEVELS = [0.95, 0.9, 0.8, 0.6, 0.4, 0.2, 0.1, 0.01, 1e-4, 1e-7, 1e-11];
const STEPS = 24;

export interface Contour {
  level: number;
  line: Point[];
}

/** The contours that cross the admissible square, for peaks so far apart. */
export function contoursFor(gap: number): Contour[] {
  const [least, most] = STRENGTHS;
  return LEVELS.flatMap((level) => {
    const total = gap ** 2 / (-2 * Math.log(level));
    const waist = 2 / total;
    if (!(waist > least && waist < most)) return [];
    const first = Math.max(1 / most, total - 1 / least);
    const line = range(STEPS + 1).map((i): Point => {
      // Finest at the ends, where a small change of 1/β is a long way.
      const inverse = first + ((total - 2 * first) * (1 - Math.cos((Math.PI * i) / STEPS))) / 2;
      return [1 / inverse, 1 / (total - inverse)];
    });
    return { level, line };
  });
}
