// What G eq. 20's proxy does when nothing is wrong: a window's NIS then adds up to χ²(m L).
import type { Switching } from './adaptive.ts';

type Proxy = Pick<Switching, 'window' | 'kappa' | 'averaged'>;

/** The chance that χ² exceeds x. For even degrees it is a Poisson sum. */
export function chiSquareTail(x: number, degrees: number): number {
  if (degrees % 2 !== 0) throw new RangeError(`degrees must be even, not ${degrees}`);
  if (x === Infinity) return 0;
  let term = Math.exp(-x / 2);
  let tail = 0;
  for (let k = 1; k <= degrees / 2; k++) {
    tail += term;
    term *= x / 2 / k;
  }
  return Math.min(1, tail);
}

/** Ŵ = 1 − exp(−rate · χ²) */
const rateOf = (m: number, { window, kappa, averaged }: Proxy): number =>
  kappa / m / (averaged ? window : 1);

/** The mean of Ŵ, from the moment generating function of χ². */
export const meanProxy = (m: number, proxy: Proxy): number =>
  1 - (1 + 2 * rateOf(m, proxy)) ** ((-m * proxy.window) / 2);

/** The share of a consistent filter's steps at which Ŵ is above a threshold. m L must be even. */
export const falseAlarmRate = (m: number, proxy: Proxy, threshold: number): number =>
  chiSquareTail(-Math.log1p(-Math.min(1, threshold)) / rateOf(m, proxy), m * proxy.window);
