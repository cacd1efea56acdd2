import type { Piece } from '../../numerics/piecewise.ts';

/** An outcome that never occurred costs nothing, even where its chance is 0. */
const times = (count: number, cost: number): number => (count === 0 ? 0 : count * cost);

/** −log θᵏ (1 − θ)ⁿ⁻ᵏ on [0, 1]. */
export function binomialLoss(n: number, successes: number): Piece {
  const failures = n - successes;
  const bend = (forSuccess: number, forFailure: number): number =>
    times(successes, forSuccess ** -2) + times(failures, (1 - forFailure) ** -2);
  return {
    from: 0,
    to: 1,
    value: (theta) => -times(successes, Math.log(theta)) - times(failures, Math.log1p(-theta)),
    slope: (theta) => times(failures, 1 / (1 - theta)) - times(successes, 1 / Math.abs(theta)),
    curvature: (from, to) => [bend(to, from), bend(from, to)],
  };
}
