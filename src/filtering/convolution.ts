import type { Gaussian } from '../possibility/gaussian.ts';

/** sup over w of min(a(x − w), b(w)), as under G eq. 31. The cuts add, so the spreads do. */
export const supMin = (a: Gaussian, b: Gaussian): Gaussian => ({
  mean: a.mean + b.mean,
  precision: (a.precision ** -0.5 + b.precision ** -0.5) ** -2,
});

/** sup over w of a(x − w) b(w). The variances add, as in the Kalman prediction. */
export const supProduct = (a: Gaussian, b: Gaussian): Gaussian => ({
  mean: a.mean + b.mean,
  precision: 1 / (1 / a.precision + 1 / b.precision),
});
