import { greatest, sort } from 'd3-array';
import { HAIR } from '../numerics/hair.ts';
import { clamp, type Interval } from '../numerics/interval.ts';
import type { Point } from '../numerics/trace.ts';
import { expectations, IDENTITY } from './expectation.ts';
import { areaOf, intersect, type Nest, type Trapezoid } from './trapezoids.ts';
import { printedWidths, totalVariationWidth } from './width.ts';

/** A trapezoid that never falls below a floor. Its top lies inside the domain. */
export interface Plateau extends Trapezoid {
  floor: number;
}

/** The height at a distance beyond the top. At 0 it is the limit from outside. */
const heightBeyond = ({ delta, floor }: Plateau, distance: number): number =>
  Math.max(floor, delta > 0 ? 1 - distance / delta : 0);

export function plateauAt(plateau: Plateau, x: number): number {
  const distance = Math.max(plateau.a - x, x - plateau.b);
  return distance <= 0 ? 1 : heightBeyond(plateau, distance);
}

/** Its corners from left to right. An upright side has two at the same x. */
export function plateauOutline(plateau: Plateau, [from, to]: Interval): Point[] {
  const { a, b, delta, floor } = plateau;
  const [left, right] = [heightBeyond(plateau, a - from), heightBeyond(plateau, to - b)];
  const reach = delta * (1 - floor);
  return [
    [from, a > from ? left : 1],
    [Math.max(from, a - reach), a > from ? left : 1],
    [a, 1],
    [b, 1],
    [Math.min(to, b + reach), b < to ? right : 1],
    [to, b < to ? right : 1],
  ];
}

/** Π and N of the event that the state is at most x. */
export function atMost(plateau: Plateau, x: number, [, to]: Interval) {
  const beyond = x < plateau.b ? 1 : heightBeyond(plateau, x - plateau.b);
  return {
    possibility: plateauAt(plateau, Math.min(x, plateau.a)),
    necessity: x < to ? 1 - beyond : 1,
  };
}

/** Every width that G defines, with lengths divided by the domain's as in its eq. 18. */
export function plateauWidths(plateau: Plateau, domain: Interval) {
  const { floor } = plateau;
  const length = domain[1] - domain[0];
  const nest = intersect([plateau], domain) as Nest;
  const above = { ...nest, levels: [floor, ...nest.levels.filter((level) => level > floor)] };
  const { lower, upper } = expectations(above, IDENTITY);
  const printed = floor === 0 ? printedWidths(nest) : null;
  return {
    area: floor + areaOf(above) / length,
    // With a single peak, the two laws farthest apart are those with the least and greatest mean.
    wasserstein: floor + (upper - lower) / length,
    kernel: printed && printed.eq37 / length,
    table: printed && printed.eq38Right / length,
    variation: Math.max(floor, totalVariationWidth(nest)),
  };
}

/**
 * G App. B's distance sup |Π₁ − Π₂|, which is the largest difference in height, and a state
 * where it is reached. `within` says whether the first lies nowhere above the second.
 */
export function comparePlateaus(first: Plateau, second: Plateau, domain: Interval) {
  const corners = [first, second].flatMap((plateau) => plateauOutline(plateau, domain));
  const xs = sort(
    corners.flatMap(([x]) => [x - HAIR, x, x + HAIR].map((near) => clamp(near, ...domain))),
  );
  const excess = (x: number): number => plateauAt(first, x) - plateauAt(second, x);
  const at = greatest(xs, (x) => Math.abs(excess(x))) as number;
  return { distance: Math.abs(excess(at)), at, within: xs.every((x) => excess(x) < 1e-9) };
}
