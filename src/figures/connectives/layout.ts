// Where the beliefs stand in the unit square, and the ribbons that carry them.
import { range } from 'd3-array';
import type { Point } from '../../numerics/trace.ts';
import type { Calculus, Fork } from '../../possibility/connectives.ts';

/** A belief of 1 is this thick. */
export const THICK = 0.22;
export const COLUMNS = { root: 0.02, weather: 0.26, arrival: 0.66, either: 0.96 };
export const MIDDLE = 0.5;
export const ROWS = [0.77, 0.23];

/** The centres of two ribbons at a junction. Under a sum they stack, and under a maximum they overlap. */
export const meeting = (or: Calculus['or'], centre: number, [upper, lower]: Fork): Fork =>
  or === 'sum' ? [centre + (THICK * lower) / 2, centre - (THICK * upper) / 2] : [centre, centre];

export interface Ribbon {
  from: Point;
  to: Point;
  belief: number;
}

export const along = ({ from, to }: Ribbon, share: number): Point => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + ((to[1] - from[1]) * (1 - Math.cos(Math.PI * share))) / 2,
];

const STEPS = 20;

export function outlineOf(ribbon: Ribbon): Point[] {
  const centres = range(STEPS + 1).map((i) => along(ribbon, i / STEPS));
  const edge = (side: number): Point[] =>
    centres.map(([x, y]) => [x, y + (side * ribbon.belief * THICK) / 2]);
  return [...edge(1), ...edge(-1).reverse()];
}

/** An upright line as long as a belief is thick. */
export const post = ([x, y]: Point, belief: number): Point[] =>
  [-0.5, 0.5].map((side) => [x, y + side * belief * THICK]);
