// What one possibility function on a finite set says.
import { fsum, range } from 'd3-array';
import { checkNumber } from '../numerics/checks.ts';
import { agree } from '../possibility/axioms.ts';
import * as credal from '../possibility/credal.ts';
import * as holder from '../possibility/holder.ts';
import type { Relation } from '../possibility/order.ts';
import * as transform from '../possibility/transform.ts';
import type { Numbers } from './checks.ts';
import * as checked from './checks.ts';

function highest(possibilities: Numbers, event: Numbers, inside: boolean): number {
  const heights = checked.possibilities('possibilities', possibilities);
  const members = checked.membership('event', event, heights.length);
  return heights.reduce(
    (top, height, i) => (members[i] === inside && height > top ? height : top),
    0,
  );
}

/** Π(A), the greatest possibility in an event. The event lists its points by index. */
export const possibility = (possibilities: Numbers, event: Numbers): number =>
  highest(possibilities, event, true);

/** N(A) = 1 − Π(not A). The event lists its points by index. */
export const necessity = (possibilities: Numbers, event: Numbers): number =>
  1 - highest(possibilities, event, false);

/** How informative `first` is beside `second`: 'more' if it is nowhere higher and somewhere lower. */
export function compare(first: Numbers, second: Numbers): Relation {
  const f = checked.possibilities('first', first);
  const g = checked.possibilities('second', second, f.length);
  const dips = (a: number[], b: number[]): boolean => a.some((x, i) => x < b[i] && !agree(x, b[i]));
  if (dips(f, g)) return dips(g, f) ? 'incomparable' : 'more';
  return dips(g, f) ? 'less' : 'equal';
}

/** The extreme points of the credal set, each a list of chances. It takes at most 12 points. */
export const credalVertices = (possibilities: Numbers): number[][] =>
  credal.credalVertices(checked.possibilities('possibilities', possibilities));

/** Whether no event is more probable than it is possible. */
export function inCredalSet(possibilities: Numbers, chances: Numbers): boolean {
  const heights = checked.possibilities('possibilities', possibilities);
  const given = checked.chances('chances', chances, heights.length);
  // Their sum may miss 1 by more than the round-off that a breach is allowed.
  const total = fsum(given);
  return (
    credal.worstBreach(
      heights,
      given.map((chance) => chance / total),
    ) === null
  );
}

/** The greatest total-variation distance between two probabilities in the credal set. */
export const credalWidth = (possibilities: Numbers): number =>
  credal.credalDiameter(checked.possibilities('possibilities', possibilities));

/** The Dubois–Prade transform: each outcome gets the total chance of those no likelier than it. */
export const duboisPrade = (chances: Numbers): number[] =>
  transform.duboisPrade(checked.chances('chances', chances));

/** (Σ wᵢ xᵢᵖ)^(1/p), with equal weights by default. The exponents 0 and ±Infinity give the limits. */
export function holderMean(values: Numbers, exponent: number, weights?: Numbers): number {
  const all = checked.numbers('values', values, undefined, 0);
  checkNumber('exponent', exponent, -Infinity, Infinity);
  if (weights === undefined) return holder.holderMean(all, exponent);
  const shares = checked.chances('weights', weights, all.length);
  // A value with no weight must not count as the least or the greatest.
  const counted = range(all.length).filter((i) => shares[i] > 0);
  return holder.holderMean(
    counted.map((i) => all[i]),
    exponent,
    counted.map((i) => shares[i]),
  );
}
