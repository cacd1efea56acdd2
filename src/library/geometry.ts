import type { Ellipsoid as Factored } from '../filtering/ellipsoid.ts';
import { mvee } from '../filtering/mvee.ts';
import { clenshawCurtisCount, clenshawCurtisGrid } from '../filtering/sparse-grid.ts';
import { checkInteger, checkLength, checkNumber } from '../numerics/checks.ts';
import { gram, SingularMatrix, transpose } from '../numerics/matrix.ts';
import type { Numbers } from './checks.ts';
import * as checked from './checks.ts';

export const MOST_DIMENSIONS = 30;
const MOST_NODES = 100_000;
/** A cloud thinner than this share of its own extent is flat but for round-off. */
const FLAT = 1e-12;

/** { x : (x − centre)ᵀ shape⁻¹ (x − centre) ≤ 1 } */
export interface Ellipsoid {
  centre: number[];
  shape: number[][];
}

export const unfactored = ({ centre, factor }: Factored): Ellipsoid => ({
  centre: [...centre],
  shape: gram(factor),
});

/** The ellipsoid of least volume that holds the points, to a tolerance. It always holds them all. */
export function enclosingEllipsoid(points: readonly Numbers[], tolerance = 1e-6): Ellipsoid {
  checkLength('points', points, 2, checked.MOST_POINTS);
  checkLength('points[0]', points[0], 1, MOST_DIMENSIONS);
  checkNumber('tolerance', tolerance, 1e-12, 1);
  const n = points[0].length;
  const cloud = transpose(checked.rows('points', points, points.length, n));
  try {
    const found = mvee(cloud, tolerance);
    if (found.factor.every((row, i) => row[i] > FLAT * Math.hypot(...row)))
      return unfactored(found);
  } catch (error) {
    if (!(error instanceof SingularMatrix)) throw error;
  }
  throw new RangeError(
    `points must span all ${n} dimensions, but these ${points.length} lie flat. Add a point off their plane, or drop a coordinate.`,
  );
}

/** Smolyak's grid on Clenshaw–Curtis nodes in [−1, 1]ⁿ, as a list of points. Level 1 is the centre. */
export function sparseGrid(dimensions: number, level: number): number[][] {
  checkInteger('dimensions', dimensions, 1, MOST_DIMENSIONS);
  checkInteger('level', level, 1, 12);
  const count = clenshawCurtisCount(dimensions, level);
  if (count > MOST_NODES) {
    throw new RangeError(
      `That grid has ${count} points, and the limit is ${MOST_NODES}. Lower the level.`,
    );
  }
  return transpose(clenshawCurtisGrid(dimensions, level));
}
