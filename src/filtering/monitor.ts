// G's Epistemic Width Monitor. G names the six signals (§9.4); the formulas are ours.
import type { Vector } from '../numerics/matrix.ts';
import { exponentOfConfidence } from '../possibility/holder.ts';
import { type Ellipsoid, logDetShape } from './ellipsoid.ts';

export interface Monitor {
  /** How many points the gate of eq. 33 would drop. */
  pruned: number;
  /** −log of the best compatibility exp(−q/2), which is B's −log c. */
  surprisal: number;
  /** That the model and the measurement conflict. */
  necessity: number;
  /** W̄: the mean compatibility, as a share of the best. */
  width: number;
  /** G §6.1's Hölder exponent, at a confidence of 1 − W̄. */
  exponent: number;
  /** Of the support's shape, after the measurement. */
  logDet: number;
}

const EPSILON = 0.01;

export const necessityAt = (surprisal: number): number => -Math.expm1(-surprisal);
export const exponentAt = (width: number): number => exponentOfConfidence(1 - width, EPSILON);

/** From each point's squared innovation q, and the gate's radius. */
export function monitorOf(misfits: Vector, radius: number, support: Ellipsoid): Monitor {
  let least = Infinity;
  for (const q of misfits) if (q < least) least = q;
  let [pruned, total] = [0, 0];
  for (const q of misfits) {
    if (q > radius * radius) pruned++;
    total += Math.exp((least - q) / 2);
  }
  const width = total / misfits.length;
  return {
    pruned,
    surprisal: least / 2,
    necessity: necessityAt(least / 2),
    width,
    exponent: exponentAt(width),
    logDet: logDetShape(support),
  };
}
