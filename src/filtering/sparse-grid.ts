// Smolyak's construction on nested rules. G §9.4 does not name its rule on the line.
import { range, sum } from 'd3-array';
import { type Matrix, transpose, type Vector } from '../numerics/matrix.ts';

/** The nodes that Clenshaw–Curtis adds to [−1, 1] at each depth, for 1, 3, 5, 9, … in all. */
function newNodes(depth: number): Vector {
  if (depth < 2) return depth === 0 ? [0] : [1, -1];
  return range(1, 2 ** depth, 2).map((k) => Math.cos((Math.PI * k) / 2 ** depth));
}

/** Every point whose coordinates' depths add up to at most `budget`. */
const pointsWithin = (n: number, budget: number): Vector[] =>
  n === 0
    ? [[]]
    : range(budget + 1).flatMap((depth) =>
        pointsWithin(n - 1, budget - depth).flatMap((rest) =>
          newNodes(depth).map((node) => [node, ...rest]),
        ),
      );

/** The sparse grid in the cube [−1, 1]ⁿ, one point a column. Level 1 is the centre alone. */
export const clenshawCurtisGrid = (n: number, level: number): Matrix =>
  transpose(pointsWithin(n, level - 1));

/** The size of that grid, without building it. */
export function clenshawCurtisCount(n: number, level: number): number {
  let byDepth: Vector = range(level).map((depth) => Number(depth === 0));
  const added = range(level).map((depth) => newNodes(depth).length);
  for (let axis = 0; axis < n; axis++) {
    const before = byDepth;
    byDepth = before.map((_, total) => sum(range(total + 1), (k) => added[k] * before[total - k]));
  }
  return sum(byDepth);
}
