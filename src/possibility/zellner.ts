import { type Gaussian, informationAt } from './gaussian.ts';

/** The log of the normal density with this shape. */
export const logDensityAt = (f: Gaussian, theta: number): number =>
  Math.log(f.precision / (2 * Math.PI)) / 2 - informationAt(f, theta);

/** B eq. 4: Zellner's imbalance is KL(q ‖ posterior), here for two normal densities. */
export function zellnerImbalance(q: Gaussian, posterior: Gaussian): number {
  const ratio = posterior.precision / q.precision;
  return (ratio - 1 - Math.log(ratio)) / 2 + informationAt(posterior, q.mean);
}
