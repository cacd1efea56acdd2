import { clamp } from '../../numerics/interval.ts';
import type { Point } from '../../numerics/trace.ts';
import { fuse, type Gaussian, informationAt } from '../../possibility/gaussian.ts';
import { tempered } from '../../possibility/regression.ts';
import { STRENGTHS } from './parameters.ts';

const STRIDE = 0.05;

/**
 * The path of steepest ascent of log c over the admissible (β, w), in even strides. Its slopes are
 * −R and −(ℓ − m) at the mode, since the mode's own movement has no first-order effect.
 */
export function climbFrom(start: Point, prior: Gaussian, evidence: Gaussian): Point[] {
  const path = [start];
  for (;;) {
    const here = path[path.length - 1];
    const { mean } = fuse(tempered(prior, here[0]), tempered(evidence, here[1]));
    const slopes = [prior, evidence].map((shape, axis) =>
      here[axis] > STRENGTHS[0] ? -informationAt(shape, mean) : 0,
    );
    const steepness = Math.hypot(...slopes);
    if (steepness === 0) return path;
    const next = (axis: number): number =>
      clamp(here[axis] + STRIDE * (slopes[axis] / steepness), ...STRENGTHS);
    path.push([next(0), next(1)]);
  }
}
