import {
  beside,
  type Matrix,
  multiply,
  scaled,
  shifted,
  solveLower,
  transpose,
  triangularise,
  type Vector,
} from '../numerics/matrix.ts';
import { argmin } from '../numerics/search.ts';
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
  shifted(multiply(factor, units), centre);

/** The inverse of `place`. */
export const toUnits = ({ centre, factor }: Ellipsoid, points: Matrix): Matrix =>
  solveLower(factor, shifted(points, centre, -1));

/** log det of factor · factorᵀ */
export const logDetShape = ({ factor }: Ellipsoid): number =>
  factor.reduce((sum, row, i) => sum + 2 * Math.log(row[i]), 0);

/** The longest semi-axis of the ellipsoid's shadow on its first few coordinates. */
export const longestAxis = ({ factor }: Ellipsoid, coordinates: number): number =>
  Math.sqrt(Math.max(...decomposeRows(factor.slice(0, coordinates)).squares));

/** The factor of (1 + p) S + (1 + 1/p) Q, which holds the Minkowski sum, for the p of least volume. */
export function minkowskiBound(factor: Matrix, addend: Matrix): Matrix {
  const { squares } = decomposeRows(transpose(solveLower(factor, addend)));
  const logVolume = (logP: number): number => {
    const p = Math.exp(logP);
    let sum = factor.length * Math.log1p(p);
    for (const square of squares) sum += Math.log1p(square / p);
    return sum;
  };
  const p = Math.exp(argmin(logVolume, -40, 40, 1e-2));
  return triangularise(
    beside(scaled(factor, Math.sqrt(1 + p)), scaled(addend, Math.sqrt(1 + 1 / p))),
  );
}
