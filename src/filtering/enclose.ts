import {
  accumulate,
  apply,
  identity,
  type Matrix,
  multiply,
  scaled,
  triangularise,
  type Vector,
  zeros,
} from '../numerics/matrix.ts';
import { argmin } from '../numerics/search.ts';
import { decomposeRows } from '../numerics/singular-values.ts';
import { type Ellipsoid, pointAt } from './ellipsoid.ts';

/** The constraint |e − H u| ≤ 1 on the unit ball, turned so that the rows of H are orthogonal. */
export interface Slab {
  rows: Matrix;
  /** The squared length of each row. */
  gains: Vector;
  innovation: Vector;
}

export function slabOf(h: Matrix, e: Vector): Slab {
  const { rotation, rows, squares } = decomposeRows(h);
  return { rows, gains: squares, innovation: apply(rotation, e) };
}

// ρ can lie within 1e-10 of either end, so it is searched by its odds: ρ = odds / (1 + odds).
const bestOdds = (cost: (odds: number) => number): number =>
  Math.exp(argmin((logOdds) => cost(Math.exp(logOdds)), -30, 30, 1e-2));

/** d(ρ) = eᵀ (H Hᵀ / (1 − ρ) + I / ρ)⁻¹ e */
export function strain({ gains, innovation }: Slab, odds: number): number {
  let sum = 0;
  for (let k = 0; k < gains.length; k++) sum += innovation[k] ** 2 / (gains[k] + 1 / odds);
  return sum / (1 + odds);
}

/** The largest d(ρ). From 1 up, the ball and the slab share no point. */
export const conflictOf = (slab: Slab): number =>
  strain(
    slab,
    bestOdds((odds) => -strain(slab, odds)),
  );

/** The log of the squared volume of the ellipsoid at these odds, against the prediction's. */
export function logShrinkage(slab: Slab, odds: number): number {
  let squeeze = 1;
  for (const gain of slab.gains) squeeze *= 1 + odds * gain;
  return slab.rows[0].length * Math.log((1 - strain(slab, odds)) * (1 + odds)) - Math.log(squeeze);
}

/** The odds of the ρ of least volume, or 0 if none beats the prediction. There must be no conflict. */
export function tightestOdds(slab: Slab): number {
  const odds = bestOdds((candidate) => logShrinkage(slab, candidate));
  return logShrinkage(slab, odds) < 0 ? odds : 0;
}

/**
 * The ellipsoid (1 − ρ)|u|² + ρ|e − H u|² ≤ 1, which for any ρ holds all that the measurement
 * leaves of the prediction (Schweppe 1968; Fogel and Huang 1982). Its d(ρ) must be under 1.
 */
export function enclose(prediction: Ellipsoid, slab: Slab, odds = tightestOdds(slab)): Ellipsoid {
  if (odds === 0) return { centre: prediction.centre, factor: prediction.factor };
  const { rows, gains, innovation } = slab;
  const n = prediction.centre.length;

  // With A = (1 − ρ) I + ρ HᵀH: the centre is ρ A⁻¹ Hᵀ e, and `root` squared is (1 − ρ) A⁻¹.
  const centre = zeros(n);
  const root = identity(n);
  rows.forEach((row, k) => {
    const squeeze = Math.sqrt(1 + odds * gains[k]);
    accumulate(centre, (odds * innovation[k]) / squeeze ** 2, row);
    for (let i = 0; i < n; i++)
      accumulate(root[i], (-odds * row[i]) / (squeeze * (1 + squeeze)), row);
  });
  const size = Math.sqrt((1 - strain(slab, odds)) * (1 + odds));
  return {
    centre: pointAt(prediction, centre),
    factor: scaled(triangularise(multiply(prediction.factor, root)), size),
  };
}
