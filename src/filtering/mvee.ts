import {
  accumulate,
  affine,
  combine,
  dot,
  identity,
  largest,
  type Matrix,
  matrixOf,
  multiply,
  rootOfPivot,
  scaled,
  squaredLengths,
  type Vector,
  zeros,
} from '../numerics/matrix.ts';
import type { Ellipsoid } from './ellipsoid.ts';

export interface Enclosure extends Ellipsoid {
  /** The points in the ellipsoid's own coordinates, where none is longer than 1. */
  units: Matrix;
}

const MOST_STEPS = 10_000;

/**
 * The weighted mean and covariance factor, and the points whitened by them, by modified
 * Gram–Schmidt. Forming the covariance would lose a thin cloud's short axes.
 */
function standardise(points: Matrix, weights: Vector): Enclosure {
  const n = points.length;
  const centre = zeros(n);
  const factor = matrixOf(n, () => zeros(n));
  const units = points.map((row, i) => {
    // About the first point, so that a small cloud far from 0 keeps its digits.
    const offsets = affine(row, 1, -row[0]);
    const mean = dot(offsets, weights);
    centre[i] = row[0] + mean;
    for (let k = 0; k < offsets.length; k++) offsets[k] -= mean;
    return offsets;
  });
  const weighted = weights.slice();
  for (let j = 0; j < n; j++) {
    const row = units[j];
    for (let k = 0; k < row.length; k++) weighted[k] = weights[k] * row[k];
    const length = rootOfPivot(dot(weighted, row));
    const inverse = 1 / length;
    factor[j][j] = length;
    for (let k = 0; k < row.length; k++) row[k] *= inverse;
    for (let i = j + 1; i < n; i++) {
      factor[i][j] = dot(units[i], weighted) * inverse;
      accumulate(units[i], -factor[i][j], row);
    }
  }
  return { centre, factor, units };
}

/**
 * Khachiyan's weights with away steps (Todd and Yıldırım), for points whitened under the starting
 * weights. `lengths` are their squared lengths.
 */
function improve(whitened: Matrix, lengths: Vector, start: Vector, tolerance: number): Vector {
  const count = start.length;
  const lifted = [...whitened, affine(start, 0, 1)];
  const d = lifted.length;
  const weights = start.slice();
  const leverages = affine(lengths, 1, 1);
  const inverse = identity(d);
  const [overlaps, point, direction] = [zeros(count), zeros(d), zeros(d)];
  let [move, shrink] = [0, 0];

  for (let step = 0; step < MOST_STEPS; step++) {
    // One pass applies the last move, (weights + move · eₖ) / (1 + move), and finds the next.
    const share = 1 / (1 + move);
    let far = 0;
    let near = 0;
    let most = -Infinity;
    let least = Infinity;
    for (let j = 0; j < count; j++) {
      const leverage = (1 + move) * (leverages[j] - shrink * overlaps[j] * overlaps[j]);
      leverages[j] = leverage;
      overlaps[j] = 0;
      if (leverage > most) {
        most = leverage;
        far = j;
      }
      if (weights[j] > 0) {
        weights[j] *= share;
        if (leverage < least) {
          least = leverage;
          near = j;
        }
      }
    }
    if (!(most > d * (1 + tolerance))) break;

    const k = most - d >= d - least ? far : near;
    move = Math.max(-weights[k], (leverages[k] - d) / ((d - 1) * leverages[k]));
    shrink = move / (1 + move * leverages[k]);
    weights[k] += move;
    for (let i = 0; i < d; i++) point[i] = lifted[i][k];
    for (let i = 0; i < d; i++) direction[i] = dot(inverse[i], point);
    combine(overlaps, direction, lifted, d);
    for (let i = 0; i < d; i++) {
      const row = inverse[i];
      for (let j = 0; j < d; j++)
        row[j] = (1 + move) * (row[j] - shrink * direction[i] * direction[j]);
    }
  }
  return weights;
}

/** Equal weights on the extreme points along n independent directions (Kumar and Yıldırım). */
function extremeWeights(points: Matrix): Vector {
  const weights = zeros(points[0].length);
  const rest = points.map((row) => row.slice());
  rest.forEach((row, i) => {
    let [low, high] = [0, 0];
    for (let j = 1; j < row.length; j++) {
      if (row[j] < row[low]) low = j;
      if (row[j] > row[high]) high = j;
    }
    weights[low] += 1 / (2 * rest.length);
    weights[high] += 1 / (2 * rest.length);
    for (const later of rest.slice(i + 1)) {
      accumulate(later, -(later[high] - later[low]) / (row[high] - row[low]), row);
    }
  });
  return weights;
}

/** The minimum-volume enclosing ellipsoid, to a tolerance, then scaled to hold every point. */
export function mvee(points: Matrix, tolerance: number, start = extremeWeights(points)): Enclosure {
  let { centre, factor, units } = standardise(points, start);
  let lengths = squaredLengths(units);

  if (largest(lengths) + 1 > (points.length + 1) * (1 + tolerance)) {
    const refit = standardise(units, improve(units, lengths, start, tolerance));
    for (let i = 0; i < centre.length; i++) centre[i] += dot(factor[i], refit.centre);
    factor = multiply(factor, refit.factor);
    units = refit.units;
    lengths = squaredLengths(units);
  }

  const reach = Math.sqrt(largest(lengths));
  return { centre, factor: scaled(factor, reach), units: scaled(units, 1 / reach) };
}
