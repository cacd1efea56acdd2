import {
  accumulate,
  apply,
  cholesky,
  dot,
  gram,
  identity,
  type Matrix,
  multiply,
  scaled,
  shifted,
  solveLower,
  squaredLengths,
  triangularise,
  type Vector,
  zeros,
} from '../numerics/matrix.ts';
import { type Ellipsoid, toUnits } from './ellipsoid.ts';

const MOST_STEPS = 10_000;

/** The weighted mean, and the points about it, each scaled by the root of its weight. */
function spread(points: Matrix, weights: Vector): [centre: Vector, offsets: Matrix] {
  const centre = apply(points, weights);
  const roots = weights.map(Math.sqrt);
  return [centre, points.map((row, i) => row.map((entry, j) => (entry - centre[i]) * roots[j]))];
}

/**
 * Khachiyan's weights with away steps (Todd and Yıldırım), for points whitened under the starting
 * weights. Returns nothing if those are already good enough.
 */
function improve(whitened: Matrix, start: Vector, tolerance: number): Vector | undefined {
  const lifted = [...whitened, start.map(() => 1)];
  const d = lifted.length;
  const weights = start.slice();
  const leverages = squaredLengths(lifted);
  const inverse = identity(lifted.length);
  const overlaps = zeros(weights.length);

  for (let step = 0; ; step++) {
    let far = 0;
    let near = -1;
    for (let j = 0; j < weights.length; j++) {
      if (leverages[j] > leverages[far]) far = j;
      if (weights[j] > 0 && (near < 0 || leverages[j] < leverages[near])) near = j;
    }
    if (!(leverages[far] > d * (1 + tolerance)) || step === MOST_STEPS) {
      return step === 0 ? undefined : weights;
    }

    const k = leverages[far] - d >= d - leverages[near] ? far : near;
    const leverage = leverages[k];
    // New weights: (weights + move · eₖ) / (1 + move).
    const move = Math.max(-weights[k], (leverage - d) / ((d - 1) * leverage));
    const direction = inverse.map((row) => lifted.reduce((sum, u, i) => sum + row[i] * u[k], 0));
    const shrink = move / (1 + move * leverage);
    overlaps.fill(0);
    for (let i = 0; i < d; i++) {
      accumulate(overlaps, direction[i], lifted[i]);
      for (let j = 0; j < d; j++) {
        inverse[i][j] = (1 + move) * (inverse[i][j] - shrink * direction[i] * direction[j]);
      }
    }
    weights[k] += move;
    const share = 1 / (1 + move);
    for (let j = 0; j < weights.length; j++) {
      leverages[j] = (1 + move) * (leverages[j] - shrink * overlaps[j] * overlaps[j]);
      weights[j] *= share;
    }
  }
}

/** Equal weights on the extreme points along n independent directions (Kumar and Yıldırım). */
function extremeWeights(points: Matrix): Vector {
  const weights = zeros(points[0].length);
  const rest = points.map((row) => row.slice());
  rest.forEach((row, i) => {
    const [low, high] = [row.indexOf(Math.min(...row)), row.indexOf(Math.max(...row))];
    weights[low] += 1 / (2 * rest.length);
    weights[high] += 1 / (2 * rest.length);
    for (const later of rest.slice(i + 1)) {
      accumulate(later, -(later[high] - later[low]) / (row[high] - row[low]), row);
    }
  });
  return weights;
}

export interface Enclosure extends Ellipsoid {
  /** The points in the ellipsoid's own coordinates, where none is longer than 1. */
  units: Matrix;
}

/** The minimum-volume enclosing ellipsoid, to a tolerance, then scaled to hold every point. */
export function mvee(points: Matrix, tolerance: number, start = extremeWeights(points)): Enclosure {
  let [centre, offsets] = spread(points, start);
  let factor = triangularise(offsets);
  let units = toUnits({ centre, factor }, points);

  const weights = improve(units, start, tolerance);
  if (weights) {
    const [mean, rest] = spread(units, weights);
    const refit = cholesky(gram(rest));
    centre = centre.map((entry, i) => entry + dot(factor[i], mean));
    factor = multiply(factor, refit);
    units = solveLower(refit, shifted(units, mean, -1));
  }

  const reach = Math.sqrt(Math.max(...squaredLengths(units)));
  return { centre, factor: scaled(factor, reach), units: scaled(units, 1 / reach) };
}
