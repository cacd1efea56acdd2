// Probabilities on three outcomes, as points of a triangle in the unit square.
import { mean, sort } from 'd3-array';
import { clamp } from '../../numerics/interval.ts';
import type { Point } from '../../numerics/trace.ts';

export const place = ([top, , right]: readonly number[]): Point => [top / 2 + right, top];

export const CORNERS = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

/** Whole percentages for a point, which is first brought level into the triangle. */
export function percentagesAt([x, y]: Point): number[] {
  const top = clamp(Math.round(100 * y), 0, 100);
  const right = clamp(Math.round(100 * x - top / 2), 0, 100 - top);
  return [top, 100 - top - right, right];
}

/** The closed outline of a convex polygon, from its vertices in any order. */
export function outline(vertices: readonly (readonly number[])[]): Point[] {
  const points = vertices.map(place);
  const [cx, cy] = [0, 1].map((axis) => mean(points, (point) => point[axis]) ?? 0);
  const around = sort(points, ([x, y]) => Math.atan2(y - cy, x - cx));
  return [...around, around[0]];
}

/** Where the line on which `values` have this expectation meets the sides. */
export const levelLine = (values: readonly number[], level: number): Point[] =>
  CORNERS.flatMap((from, i) => {
    const j = (i + 1) % 3;
    const share = (level - values[i]) / (values[j] - values[i]);
    if (!(share >= 0 && share <= 1)) return [];
    return [place(from.map((own, k) => own + share * (CORNERS[j][k] - own)))];
  });
