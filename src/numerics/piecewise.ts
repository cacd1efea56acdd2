import { bisector } from 'd3-array';
import type { Interval } from './interval.ts';

/** A function that is continuous on [from, to], with what it takes to find every turning point. */
export interface Piece {
  from: number;
  to: number;
  value(x: number): number;
  /** The derivative from the right. */
  slope(x: number): number;
  /** Bounds on the second derivative over an interval. A kink has no upper bound. */
  curvature(from: number, to: number): Interval;
  /** Where the slope jumps. */
  corners?: ArrayLike<number>;
  /** For a piece that is not convex: a width within which wiggles are lost in round-off. */
  resolution?: number;
}

/**
 * Pieces in order, which share at most their ends. The function is the least of the pieces that
 * hold x, and infinite where none does, so it attains its minimum and its level sets are closed.
 */
export type Piecewise = readonly Piece[];

/** floor + weight (x − centre)² */
export const parabola = (centre: number, weight: number, floor = 0): Piece => ({
  from: -Infinity,
  to: Infinity,
  value: (x) => floor + weight * (x - centre) ** 2,
  slope: (x) => 2 * weight * (x - centre),
  curvature: () => [2 * weight, 2 * weight],
});

const level = (): number => 0;
const straight = (): Interval => [0, 0];

export const constant = (value: number, from = -Infinity, to = Infinity): Piece => ({
  from,
  to,
  value: () => value,
  slope: level,
  curvature: straight,
});

export const restrict = (f: Piecewise, [from, to]: Interval): Piecewise =>
  f
    .filter((piece) => piece.from <= to && piece.to >= from)
    .map((piece) =>
      piece.from >= from && piece.to <= to
        ? piece
        : { ...piece, from: Math.max(piece.from, from), to: Math.min(piece.to, to) },
    );

/** factor · (f − offset), for a factor above 0. */
export const rescale = (f: Piecewise, factor: number, offset: number): Piecewise =>
  f.map((piece) => ({
    ...piece,
    value: (x) => factor * (piece.value(x) - offset),
    slope: (x) => factor * piece.slope(x),
    curvature(from, to) {
      const [least, most] = piece.curvature(from, to);
      return [factor * least, factor * most];
    },
  }));

export const add = (f: Piecewise, g: Piecewise): Piecewise =>
  f
    .flatMap((a) =>
      restrict(g, [a.from, a.to]).map(
        (b): Piece => ({
          from: b.from,
          to: b.to,
          value: (x) => a.value(x) + b.value(x),
          slope: (x) => a.slope(x) + b.slope(x),
          curvature(from, to) {
            const first = a.curvature(from, to);
            const second = b.curvature(from, to);
            return [first[0] + second[0], first[1] + second[1]];
          },
          resolution: a.resolution ?? b.resolution,
        }),
      ),
    )
    .sort((a, b) => a.from - b.from || a.to - b.to);

const byEnd = bisector((piece: Piece) => piece.to);

export function valueAt(f: Piecewise, x: number): number {
  let least = Infinity;
  for (let i = byEnd.left(f, x); i < f.length && f[i].from <= x; i++) {
    least = Math.min(least, f[i].value(x));
  }
  return least;
}
