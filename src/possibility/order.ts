// The pointwise order on possibility functions (B §4.1).
import { pairs, sort } from 'd3-array';
import { type Interval, union } from '../numerics/interval.ts';
import { argmin, boundary } from '../numerics/search.ts';
import { domainOf, heightAt, type Polyline } from './polyline.ts';

/** How informative the first function is beside the second. */
export type Relation = 'equal' | 'more' | 'less' | 'incomparable';

export interface Comparison {
  relation: Relation;
  /** Where the first function is the lower, and where the higher, with the ends of each stretch. */
  lower: Interval[];
  higher: Interval[];
}

const ROUND_OFF = 1e-12;
// A stretch narrower than this share of the domain is a touch, not a crossing.
const TOUCH = 1e-7;

/** Compares fʷ with g, on the domain that they share. */
export function compare(f: Polyline, w: number, g: Polyline): Comparison {
  const [left, right] = domainOf(f);
  const touch = TOUCH * (right - left);
  const side = (x: number): number => {
    const [a, b] = [heightAt(f, x) ** w, heightAt(g, x)];
    return Math.abs(a - b) <= ROUND_OFF * Math.max(a, b) ? 0 : Math.sign(a - b);
  };

  // Between knots fʷ − g is convex, or concave if w < 1. So it crosses 0 at most once each side of its turn.
  const bowl = (x: number): number => (w < 1 ? -1 : 1) * (heightAt(f, x) ** w - heightAt(g, x));
  const knots = sort(new Set([...f, ...g].map(([x]) => x)));
  const ends = pairs(knots).flatMap(([from, to]) => {
    const turn = argmin(bowl, from, to, touch);
    const likeTurn = (x: number): boolean => side(x) === side(turn);
    const crossing = (end: number): number =>
      side(end) * side(turn) < 0 ? boundary(likeTurn, turn, end) : end;
    return pairs([from, crossing(from), crossing(to), to]);
  });

  const where = (sign: number): Interval[] =>
    union(ends.filter(([from, to]) => to - from > touch && side((from + to) / 2) === sign));
  const [lower, higher] = [where(-1), where(1)];
  if (lower.length > 0) return { relation: higher.length ? 'incomparable' : 'more', lower, higher };
  return { relation: higher.length ? 'less' : 'equal', lower, higher };
}
