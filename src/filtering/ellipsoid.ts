import { sum } from 'd3-array';
import {
  accumulate,
  apply,
  beside,
  combine,
  largest,
  type Matrix,
  scaled,
  shifted,
  solveLower,
  transpose,
  triangularise,
  type Vector,
  zeros,
} from '../numerics/matrix.ts';
import { decomposeRows } from '../numerics/singular-values.ts';

/**
 * { centre + factor · u : |u| ≤ 1 }, with a lower-triangular factor. For a Gaussian it is the
 * one-sigma ellipsoid, and factor · factorᵀ is the covariance.
 */
export interface Ellipsoid {
  centre: Vector;
  factor: Matrix;
}

export const inflate = ({ centre, factor }: Ellipsoid, by: number): Ellipsoid => ({
  centre,
  factor: scaled(factor, by),
});

/** Maps points from the unit ball into the ellipsoid. */
export const place = ({ centre, factor }: Ellipsoid, units: Matrix): Matrix =>
  factor.map((weights, i) => {
    const row = zeros(units[0].length);
    combine(row, weights, units, weights.length);
    for (let j = 0; j < row.length; j++) row[j] += centre[i];
    return row;
  });

/** `place` for one point. */
export function pointAt({ centre, factor }: Ellipsoid, unit: Vector): Vector {
  const point = apply(factor, unit);
  accumulate(point, 1, centre);
  return point;
}

/** The inverse of `place`. */
export const toUnits = ({ centre, factor }: Ellipsoid, points: Matrix): Matrix =>
  solveLower(factor, shifted(points, centre, -1));

/** log det of factor · factorᵀ */
export const logDetShape = ({ factor }: Ellipsoid): number =>
  factor.reduce((sum, row, i) => sum + 2 * Math.log(row[i]), 0);

/** The longest semi-axis of the ellipsoid's shadow on its first few coordinates. */
export const longestAxis = ({ factor }: Ellipsoid, coordinates: number): number =>
  Math.sqrt(largest(decomposeRows(factor.slice(0, coordinates)).squares));

const TINY = 1e-17;

/** The factor of (1 + p) S + (1 + 1/p) Q, which holds the Minkowski sum, for the p of least volume. */
export function minkowskiBound(factor: Matrix, addend: Matrix): Matrix {
  const { squares } = decomposeRows(transpose(solveLower(factor, addend)));
  // The volume is least where p = t / (n − t), with t = Σ s / (p + s) over the squares s. Any p gives
  // a true bound, so a few damped steps toward that one are enough.
  let p = Math.max(Math.sqrt(sum(squares) / factor.length), TINY);
  for (let step = 0; step < 8; step++) {
    let t = 0;
    for (let k = 0; k < squares.length; k++) t += squares[k] / (p + squares[k]);
    p = Math.max(Math.sqrt((p * t) / (factor.length - t)), TINY);
  }
  return triangularise(
    beside(scaled(factor, Math.sqrt(1 + p)), scaled(addend, Math.sqrt(1 + 1 / p))),
  );
}
