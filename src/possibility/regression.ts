// B, App. B: the line y = θx under the squared loss, with a Gaussian-shaped prior.
import { sum } from 'd3-array';
import type { Interval } from '../numerics/interval.ts';
import { minimum, survey } from '../numerics/landscape.ts';
import type { Point } from '../numerics/trace.ts';
import { fuse, type Gaussian, informationAt } from './gaussian.ts';
import { priorInformation } from './priors.ts';
import { type Posterior, update } from './update.ts';

export const squaredLoss = (points: readonly Point[], theta: number): number =>
  sum(points, ([x, y]) => (y - theta * x) ** 2);

/** The evidence at unit strength. Its mean is the least-squares slope. Some x must not be 0. */
export function slopeEvidence(points: readonly Point[]): Gaussian {
  const squares = sum(points, ([x]) => x * x);
  return { mean: sum(points, ([x, y]) => x * y) / squares, precision: 2 * squares };
}

/** The shape raised to a power. */
export const tempered = ({ mean, precision }: Gaussian, power: number): Gaussian => ({
  mean,
  precision: power * precision,
});

/** mean ± √(−log α / a), where a is half the precision. */
export function gaussianCut({ mean, precision }: Gaussian, alpha: number): Interval {
  const half = Math.sqrt((-2 * Math.log(alpha)) / precision);
  return [mean - half, mean + half];
}

/** The log of the height of the product of two shapes. */
export function logConsistency(a: Gaussian, b: Gaussian): number {
  const { mean } = fuse(a, b);
  return 0 - informationAt(a, mean) - informationAt(b, mean);
}

export interface LineFit {
  /** Its mean is the mode, and its precision is Λ_w = 2 a_w. */
  posterior: Gaussian;
  leastSquares: number;
  leastLoss: number;
  /** With the loss shifted to a least value of 0, as in B eq. 5. */
  logC: number;
  /** With the raw loss, as in App. B. */
  rawLogC: number;
}

export function fitLine(points: readonly Point[], prior: Gaussian, w: number): LineFit {
  const evidence = tempered(slopeEvidence(points), w);
  const leastLoss = squaredLoss(points, evidence.mean);
  const logC = logConsistency(prior, evidence);
  return {
    posterior: fuse(prior, evidence),
    leastSquares: evidence.mean,
    leastLoss,
    logC,
    rawLogC: logC - w * leastLoss,
  };
}

/** The same posterior from the general solver, which is given only the loss and its derivatives. */
export function solveLine(points: readonly Point[], prior: Gaussian, w: number): Posterior {
  const sd = prior.precision ** -0.5;
  // The best slope is an average of the points' own, and no cut is wider than the prior's.
  const slopes = [prior.mean, ...points.filter(([x]) => x !== 0).map(([x, y]) => y / x)];
  const domain: Interval = [Math.min(...slopes) - 40 * sd, Math.max(...slopes) + 40 * sd];
  const bend = sum(points, ([x]) => 2 * x * x);
  const loss = [
    {
      from: domain[0],
      to: domain[1],
      value: (theta: number) => squaredLoss(points, theta),
      slope: (theta: number) => sum(points, ([x, y]) => 2 * x * (theta * x - y)),
      curvature: (): Interval => [bend, bend],
    },
  ];
  const landscape = survey(loss);
  const information = priorInformation({ type: 'gaussian', mean: prior.mean, sd });
  return update(information, { domain, loss, landscape, least: minimum(landscape) }, w);
}
