/** The shape exp(−precision (θ − mean)² / 2) on the real line. Precision 0 is total ignorance. */
export interface Gaussian {
  mean: number;
  precision: number;
}

export const informationAt = ({ mean, precision }: Gaussian, theta: number): number =>
  (precision * (theta - mean) ** 2) / 2;

/** The product, rescaled to height 1. One of the two must have some precision. */
export function fuse(a: Gaussian, b: Gaussian): Gaussian {
  const precision = a.precision + b.precision;
  return { mean: a.mean + (b.precision / precision) * (b.mean - a.mean), precision };
}

/** D_max(f ‖ g) = sup log(f / g). Infinite unless the tails of f fall at least as fast. */
export function dMax(f: Gaussian, g: Gaussian): number {
  if (f.precision < g.precision) return Infinity;
  const apart = informationAt(g, f.mean);
  return apart === 0 ? 0 : (apart * f.precision) / (f.precision - g.precision);
}

/** −log of the height of min(a, b), which peaks where the two cross. */
export const minimumDeficit = (a: Gaussian, b: Gaussian): number =>
  (a.mean - b.mean) ** 2 / (2 * (a.precision ** -0.5 + b.precision ** -0.5) ** 2);
