import type { Interval } from '../numerics/interval.ts';
import { areaOf, type Nest, overCuts } from './trapezoids.ts';

/** A function whose extremes on an interval lie at its ends or at one of its turning points. */
export interface Payoff {
  at(x: number): number;
  antiderivative(x: number): number;
  turningPoints: readonly number[];
}

export const IDENTITY: Payoff = {
  at: (x) => x,
  antiderivative: (x) => x ** 2 / 2,
  turningPoints: [],
};

export interface Expectations {
  lower: number;
  upper: number;
  /** The mean under the density π / area. Null when π has no area. */
  lebesgue: number | null;
}

/** The Choquet integrals of f against necessity and possibility (G eq. 4), and the Lebesgue one. */
export function expectations(nest: Nest, f: Payoff): Expectations {
  const candidates = ([from, to]: Interval): number[] =>
    [from, to, ...f.turningPoints.filter((x) => x > from && x < to)].map(f.at);
  const area = areaOf(nest);
  const mass = overCuts(nest, ([from, to]) => f.antiderivative(to) - f.antiderivative(from));
  return {
    lower: overCuts(nest, (cut) => Math.min(...candidates(cut))),
    upper: overCuts(nest, (cut) => Math.max(...candidates(cut))),
    lebesgue: area > 0 ? mass / area : null,
  };
}
