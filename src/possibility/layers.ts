// Integrals of a payoff from 0 to 1, taken one layer at a time.
import { pairs, sort, sum } from 'd3-array';
import { HAIR } from '../numerics/hair.ts';
import { integrate } from '../numerics/integrate.ts';
import { boundary } from '../numerics/search.ts';
import type { Point } from '../numerics/trace.ts';
import { heightAt, type Polyline } from './polyline.ts';

/** A possibility function and a payoff, at the same states. */
export interface Gamble {
  xs: readonly number[];
  possibilities: readonly number[];
  payoffs: readonly number[];
  /** Whether both run straight from each state to the next. If not, nothing lies between. */
  joined: boolean;
}

/** From a level to the length of the layer there. */
export type Profile = (level: number) => number;

const distinct = (numbers: readonly number[]): number[] => sort(new Set(numbers));

export function gambleOn(pi: Polyline, f: Polyline): Gamble {
  const xs = distinct([...pi, ...f].map(([x]) => x));
  const along = (line: Polyline): number[] => xs.map((x) => heightAt(line, x));
  return { xs, possibilities: along(pi), payoffs: along(f), joined: true };
}

/** The highest of `heights` among the states whose `gates` reach a level, if there are any. */
export function highestWhere(
  { xs, joined }: Gamble,
  heights: readonly number[],
  gates: readonly number[],
  level: number,
): Point | undefined {
  let [place, top] = [0, -Infinity];
  for (let i = 0; i < xs.length; i++) {
    const passes = gates[i] >= level;
    if (passes && heights[i] > top) [place, top] = [xs[i], heights[i]];
    if (!joined || i === 0 || passes === gates[i - 1] >= level) continue;
    const share = (level - gates[i - 1]) / (gates[i] - gates[i - 1]);
    const height = heights[i - 1] + share * (heights[i] - heights[i - 1]);
    if (height > top) [place, top] = [xs[i - 1] + share * (xs[i] - xs[i - 1]), height];
  }
  return top > -Infinity ? [place, top] : undefined;
}

/** The sum or the area of π over the states that pay at least t. */
function massFrom({ xs, possibilities: pi, payoffs: f, joined }: Gamble, t: number): number {
  let mass = 0;
  for (let i = 0; i < xs.length; i++) {
    if (!joined) mass += f[i] >= t ? pi[i] : 0;
    else if (i > 0 && Math.max(f[i - 1], f[i]) >= t) {
      const rich = f[i] > f[i - 1] ? i : i - 1;
      const poor = 2 * i - 1 - rich;
      const share = f[poor] >= t ? 1 : (f[rich] - t) / (f[rich] - f[poor]);
      mass += share * (xs[i] - xs[i - 1]) * (pi[rich] + (share / 2) * (pi[poor] - pi[rich]));
    }
  }
  return mass;
}

/** The integrand ν{f ≥ t} of G eq. 4, for Π, for N, and for π rescaled to a probability. */
export function tailsOf(gamble: Gamble): Record<'upper' | 'lower' | 'lebesgue', Profile> {
  const { possibilities, payoffs } = gamble;
  const losses = payoffs.map((payoff) => -payoff);
  const total = massFrom(gamble, -Infinity);
  return {
    upper: (t) => highestWhere(gamble, possibilities, payoffs, t)?.[1] ?? 0,
    lower: (t) => 1 - (highestWhere(gamble, possibilities, losses, HAIR - t)?.[1] ?? 0),
    lebesgue: (t) => massFrom(gamble, t) / total,
  };
}

/** The area of the layers from level 0 up to `top`. The profile may jump only at `breaks`. */
export function stack(profile: Profile, breaks: readonly number[], top = 1): number {
  const levels = distinct([0, ...breaks.filter((level) => level < top), top]);
  return sum(pairs(levels), ([low, high]) =>
    integrate(profile, low + 2 * HAIR, high - 2 * HAIR, 1e-9),
  );
}

/** G App. C: sup min(t, ν{f ≥ t}), the side of the largest square that fits under the tail. */
export const sugeno = (tail: Profile): number =>
  tail(1) >= 1 ? 1 : boundary((t) => tail(t) >= t, 0, 1);
