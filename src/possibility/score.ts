import { normalised } from './imbalance.ts';

/**
 * Candidates for the score S of B Prop. 1: S(a) = k (a^−bend − 1) / bend. All are continuous,
 * decreasing and 0 at 1. Bend −1 is 1 − a, bend 1 is 1/a − 1, and the limit at 0 is −log a.
 */
export interface Score {
  bend: number;
  k: number;
}

// Below this the family equals its limit to round-off, and dividing by the bend would lose digits.
const STRAIGHT = 1e-17;

export const scoreOf = ({ bend, k }: Score, a: number): number =>
  k * (Math.abs(bend) < STRAIGHT ? 0 - Math.log(a) : Math.expm1(-bend * Math.log(a)) / bend + 0);

/** The possibility with this score. It is 0 past the greatest score that a bounded S can give. */
export const possibilityOf = ({ bend, k }: Score, score: number): number =>
  Math.exp(
    Math.abs(bend) < STRAIGHT ? -score / k : -Math.log1p(Math.max(-1, (bend * score) / k)) / bend,
  );

/** Solves B eq. 6 for g with S in place of −log. The constant output is what leaves g at height 1. */
export function balancing(
  score: Score,
  prior: readonly number[],
  evidence: readonly number[],
): number[] {
  const input = prior.map((height, i) => scoreOf(score, height) + scoreOf(score, evidence[i]));
  return normalised(input).map((left) => possibilityOf(score, left));
}
