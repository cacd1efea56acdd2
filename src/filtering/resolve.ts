// Solving again over a stretch of measurements, where the recursion has only ever seen one at a
// time. This is ours, not G's. For any weights that sum to 1, each state that survives the stretch has
//   J(u) = λ₀ |u|² + Σ λₖ |missₖ(u)|² ≤ 1,
// with u in the stretch's first support. Process noise within the stretch is left out.
import {
  accumulate,
  affine,
  apply,
  beside,
  dot,
  identity,
  largest,
  type Matrix,
  multiply,
  scaled,
  shifted,
  solveLower,
  squaredLengths,
  transpose,
  triangularise,
  type Vector,
  vectorOf,
  zeros,
} from '../numerics/matrix.ts';
import { type Ellipsoid, minkowskiBound, place } from './ellipsoid.ts';
import { MVEE_TOLERANCE, missesAt, SIGMAS } from './espf.ts';
import type { Cloud, Model, Timed } from './model.ts';
import { mvee } from './mvee.ts';
import { smolyakPattern } from './smolyak.ts';

export interface Stretch<M> {
  /** The support at its beginning. */
  first: Ellipsoid;
  /** Each with the seconds since the one before, or since `first`. */
  steps: [measurement: M, seconds: number][];
  /** The best u so far, from which the next solve starts. */
  best: Vector;
}

export const stretchFrom = <M>(first: Ellipsoid): Stretch<M> => ({
  first,
  steps: [],
  best: zeros(first.centre.length),
});

const NUDGE = 1e-6;
const MOST_ITERATIONS = 40;
const REWEIGHTINGS = 40;
/** How far √J may depart from its linear model across an answer, which is widened by as much. */
const BEND = 0.25;

/** Runs points through the stretch. `terms` has their u, then a row for each number of each miss. */
function replay<M extends Timed>(model: Model<M>, { first, steps }: Stretch<M>, units: Matrix) {
  let cloud: Cloud = place(first, units);
  const terms = [...units];
  for (const [measurement, seconds] of steps) {
    cloud = model.advance(cloud, seconds);
    terms.push(...missesAt(model, cloud, measurement));
  }
  return { cloud, terms };
}

/** The terms near a point: a row of slopes for each coordinate of u, then the terms at the point. */
function linearModel<M extends Timed>(
  model: Model<M>,
  stretch: Stretch<M>,
  u = stretch.best,
): Matrix {
  const n = u.length;
  const nudges = beside(
    u.map(() => zeros(1)),
    identity(n),
  );
  const around = { centre: u, factor: scaled(identity(n), NUDGE) };
  const [here, ...nudged] = transpose(replay(model, stretch, place(around, nudges)).terms);
  for (const row of nudged) accumulate(row, -1, here);
  return [...scaled(nudged, 1 / NUDGE), here];
}

/** The least J of a linear model, the move to it, and the axes along which J rises by 1. */
function minimise(linear: Matrix, weights: Vector) {
  const n = linear.length - 1;
  const roots = weights.map(Math.sqrt);
  const lower = triangularise(linear.map((row) => vectorOf(row.map((term, k) => term * roots[k]))));
  const axes = transpose(solveLower(lower.slice(0, n), identity(n)));
  const downhill = affine(lower[n].slice(0, n), -1);
  return {
    least: lower[n][n] ** 2,
    move: apply(axes, downhill),
    fall: dot(downhill, downhill),
    axes,
  };
}

/** Half of the weight on the first support, and the rest shared evenly. */
const evenWeights = ({ best, steps }: Stretch<unknown>, linear: Matrix): Vector =>
  linear[0].map((_, k) => (k < best.length ? 0.5 : 0.5 / steps.length));

/** Moves `stretch.best` to the least J, by Levenberg–Marquardt. Returns the linear model there. */
function descend<M extends Timed>(model: Model<M>, stretch: Stretch<M>): Matrix | undefined {
  const n = stretch.best.length;
  let linear = linearModel(model, stretch);
  const weights = evenWeights(stretch, linear);
  const costOf = (terms: Vector): number =>
    dot(weights, vectorOf(terms.map((term) => term * term)));
  const brakes = [...identity(n), zeros(n)];
  let damping = 1;
  for (let iteration = 0; iteration < MOST_ITERATIONS; iteration++) {
    const cost = costOf(linear[n]);
    if (minimise(linear, weights).fall < 0.01) return linear;
    const { move } = minimise(
      beside(linear, brakes),
      weights.concat(affine(zeros(n), 0, damping * cost)),
    );
    accumulate(move, 1, stretch.best);
    const next = linearModel(model, stretch, move);
    const better = costOf(next[n]) < cost;
    if (better) [linear, stretch.best] = [next, move];
    damping *= better ? 0.2 : 20;
  }
}

/** A support at the end of the stretch, once the survivors lie close enough for a linear model. */
export function resolveSupport<M extends Timed>(
  model: Model<M>,
  stretch: Stretch<M>,
): Ellipsoid | undefined {
  const linear = descend(model, stretch);
  if (!linear) return;
  const weights = evenWeights(stretch, linear);
  const { least, move, axes } = minimise(linear, weights);
  if (least >= 1) return;
  accumulate(stretch.best, 1, move);

  const { units, outerWeights } = smolyakPattern(move.length);
  const offsets = multiply(scaled(axes, Math.sqrt((1 + BEND) ** 2 - least)), units);
  const { cloud, terms } = replay(model, stretch, shifted(offsets, stretch.best));
  const departures = multiply(transpose(linear.slice(0, -1)), offsets).map((foreseen, k) => {
    accumulate(foreseen, -1, affine(terms[k], 1, -terms[k][0]));
    return affine(foreseen, Math.sqrt(weights[k]));
  });
  if (!(largest(squaredLengths(departures)) <= BEND ** 2)) return;

  const { centre, factor } = mvee(cloud, MVEE_TOLERANCE, outerWeights);
  const seconds = stretch.steps.reduce((total, [, gap]) => total + gap, 0);
  const noise = scaled(model.processNoise(seconds, centre.length), SIGMAS.process);
  return { centre, factor: minkowskiBound(factor, noise) };
}

/**
 * Whether no one path fits the whole stretch, though each measurement fitted when it came.
 * Lawson's iteration moves weight to the worst misses, in search of weights whose least J passes 1.
 */
export function refutes<M extends Timed>(model: Model<M>, stretch: Stretch<M>): boolean {
  const linear = linearModel(model, stretch);
  const n = stretch.best.length;
  const size = model.sensorNoise.length;
  const weights = evenWeights(stretch, linear);
  const groups = [[0, n], ...stretch.steps.map((_, k) => [n + k * size, n + (k + 1) * size])];
  for (let round = 0; round < REWEIGHTINGS; round++) {
    const { least, move } = minimise(linear, weights);
    if (least > 1) return true;
    const [terms] = multiply([[...move, 1]], linear);
    const lengths = groups.map(([from, to]) => Math.hypot(...terms.slice(from, to)));
    if (largest(lengths) <= 1) return false;
    const total = groups.reduce((sum, [from], g) => sum + weights[from] * lengths[g], 0);
    groups.forEach(([from, to], g) => {
      weights.fill((weights[from] * lengths[g]) / total, from, to);
    });
  }
  return false;
}
