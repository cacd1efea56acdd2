import { pairs, sum } from 'd3-array';
import { integrate } from '../numerics/integrate.ts';
import type { Interval } from '../numerics/interval.ts';

/** 1 on [a, b], falling to 0 over a ramp of width delta on each side (G §10.1). */
export interface Trapezoid {
  a: number;
  b: number;
  delta: number;
}

/** A single-peaked possibility function, given by its cuts. Their ends are linear between levels. */
export interface Nest {
  /** The height of the minimum before it was rescaled to 1. */
  consistency: number;
  levels: number[];
  cut(alpha: number): Interval;
}

/** The end of a cut at level α is top − (1 − α) · lean. */
type Side = [top: number, lean: number];

const ROUND_OFF = 1e-12;

/** The minimum of the trapezoids on a domain (G eq. 36), rescaled. Null under total conflict. */
export function intersect(trapezoids: readonly Trapezoid[], domain: Interval): Nest | null {
  const all = [{ a: domain[0], b: domain[1], delta: 0 }, ...trapezoids];
  const lefts = all.map(({ a, delta }): Side => [a, delta]);
  const rights = all.map(({ b, delta }): Side => [b, -delta]);
  const crossings = (these: Side[], those: Side[]): number[] =>
    these.flatMap(([top, lean]) => those.map((other) => 1 - (top - other[0]) / (lean - other[1])));

  // Two upright sides that coincide give 0/0, and leave their common point possible.
  const closings = crossings(lefts, rights).filter((level) => !Number.isNaN(level));
  const height = Math.min(1, ...closings);
  if (height < ROUND_OFF) return null;

  const bends = [...crossings(lefts, lefts), ...crossings(rights, rights)]
    .map((level) => level / height)
    .filter((level) => level > ROUND_OFF && level < 1 - ROUND_OFF);
  // Measured from the top, so that a top typed in decimals comes back exactly.
  const drop = (alpha: number): number => 1 - alpha * height;
  return {
    consistency: height > 1 - ROUND_OFF ? 1 : height,
    levels: [...new Set([0, ...bends, 1])].sort((x, y) => x - y),
    cut(alpha) {
      const from = Math.max(...all.map(({ a, delta }) => a - delta * drop(alpha)));
      const to = Math.min(...all.map(({ b, delta }) => b + delta * drop(alpha)));
      return [from, Math.max(from, to)];
    },
  };
}

/** ∫ measure(cut at α) dα. Areas and Choquet integrals are all of this form. */
export const overCuts = (nest: Nest, measure: (cut: Interval) => number): number =>
  sum(pairs(nest.levels), ([low, high]) =>
    integrate((alpha) => measure(nest.cut(alpha)), low, high),
  );

export const areaOf = (nest: Nest): number => overCuts(nest, ([from, to]) => to - from);

/** The nest as an unclipped symmetric trapezoid, if it is one. */
export function asTrapezoid(nest: Nest): Trapezoid | null {
  const [a, b] = nest.cut(1);
  const delta = a - nest.cut(0)[0];
  const fits = nest.levels.every((alpha) => {
    const [from, to] = nest.cut(alpha);
    const ramp = delta * (1 - alpha);
    return Math.abs(a - ramp - from) + Math.abs(b + ramp - to) < ROUND_OFF;
  });
  return fits ? { a, b, delta } : null;
}
