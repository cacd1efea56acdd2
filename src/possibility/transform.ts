// Two ways from a probability to a possibility function.
import { bisectRight, fcumsum, fsum } from 'd3-array';
import { checkNumber, checkNumbers } from '../numerics/checks.ts';
import type { Interval } from '../numerics/interval.ts';
import { normalCdf } from '../numerics/normal.ts';

const MOST_POINTS = 1_000_000;

/** The Dubois–Prade transform: each outcome gets the total chance of those no likelier than it. */
export function duboisPrade(chances: readonly number[]): number[] {
  checkNumbers('chances', chances, 1, MOST_POINTS);
  const stray = chances.findIndex((chance) => chance < 0 || chance > 1);
  if (stray >= 0) checkNumber(`chances[${stray}]`, chances[stray], 0, 1);
  const total = fsum(chances);
  checkNumber('The sum of chances', total, 1 - 1e-9, 1 + 1e-9);
  const sorted = Float64Array.from(chances).sort();
  const totals = fcumsum(sorted);
  // Dividing makes the peak exactly 1.
  return chances.map((own) => totals[bisectRight(sorted, own) - 1] / totals[sorted.length - 1]);
}

/** A distribution that is symmetric about 0, and whose density falls strictly away from there. */
export interface Law {
  density(x: number): number;
  /** The chance of exceeding x, for x from 0 up. */
  tail(x: number): number;
}

export const NORMAL: Law = {
  density: (x) => Math.exp((-x * x) / 2) / Math.sqrt(2 * Math.PI),
  tail: (x) => normalCdf(-x),
};

export const CAUCHY: Law = {
  density: (x) => 1 / (Math.PI * (1 + x * x)),
  tail: (x) => Math.atan2(1, x) / Math.PI,
};

export const LAPLACE: Law = {
  density: (x) => Math.exp(-Math.abs(x)) / 2,
  tail: (x) => Math.exp(-x) / 2,
};

export const stretched = ({ density, tail }: Law, scale: number): Law => ({
  density: (x) => density(x / scale) / scale,
  tail: (x) => tail(x / scale),
});

export const evenMixture = (a: Law, b: Law): Law => ({
  density: (x) => (a.density(x) + b.density(x)) / 2,
  tail: (x) => (a.tail(x) + b.tail(x)) / 2,
});

export function chanceOf({ tail }: Law, [from, to]: Interval): number {
  const above = (x: number): number => (x < 0 ? 1 - tail(-x) : tail(x));
  // Left of 0, the mirror image keeps the digits of a small chance.
  return to < 0 ? above(-to) - above(-from) : above(from) - above(to);
}

/** The density scaled to height 1, which B §3 calls a relative likelihood. */
export const scaledDensity = ({ density }: Law, x: number): number => density(x) / density(0);

/** The Dubois–Prade transform of a law: the chance of a density no higher than that at x. */
export const tailPossibility = ({ tail }: Law, x: number): number => 2 * tail(Math.abs(x));
