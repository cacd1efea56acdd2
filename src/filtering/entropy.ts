import gammaln from '@stdlib/math-base-special-gammaln';

const EULER_GAMMA = 0.5772156649015329;

/** What G eq. 34 adds to ½ log det Σ: the unit ball's log-volume, and (n/2)(log 2 − γ). */
export const entropyConstant = (n: number): number =>
  (n / 2) * (Math.log(2 * Math.PI) - EULER_GAMMA) - gammaln(n / 2 + 1);

/** G eq. 34: ∫ log Vα dα over the cuts of a Gaussian shape of height 1, from its log det Σ. */
export const gaussianEntropy = (n: number, logDet: number): number =>
  logDet / 2 + entropyConstant(n);
