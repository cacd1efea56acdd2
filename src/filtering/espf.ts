// The Epistemic Support-Point Filter. Placing, propagating and gating follow G eqs. 31–33;
// enclosing and reopening are ours. docs/filters.md has the method.
import {
  affine,
  beside,
  cholesky,
  combine,
  gram,
  identity,
  largest,
  type Matrix,
  multiply,
  outer,
  scaled,
  shifted,
  solveLower,
  squaredLengths,
  triangularise,
  type Vector,
  whiten,
} from '../numerics/matrix.ts';
import { type Ellipsoid, inflate, minkowskiBound, place } from './ellipsoid.ts';
import { conflictOf, enclose, type Slab, slabOf } from './enclose.ts';
import { type Cloud, LostTrack, type Model, type Timed, widenUntil } from './model.ts';
import { type Enclosure, mvee } from './mvee.ts';
import { type Level, smolyakPattern } from './smolyak.ts';

/** How many standard deviations each hard bound stands for. */
export const SIGMAS = { state: 5, sensor: 4.5, process: 3 };

export const MVEE_TOLERANCE = 1e-2;
// In units of the sensor's bound. It keeps a factor invertible when a map is exactly linear.
const RIDGE = 1e-9;
/** The d(ρ) under which a reopened model holds its measurement comfortably. */
export const COMFORTABLE = 1 / 4;

/** The support at a measurement's time, with the stages that led to it. */
export interface Prediction extends Enclosure {
  /** The points as placed in the last support, and as the dynamics moved them. */
  placed: Cloud;
  moved: Cloud;
  /** The MVEE of the moved points, before process noise. */
  wrapped: Ellipsoid;
}

export function predictSupport<M extends Timed>(
  model: Model<M>,
  support: Ellipsoid,
  seconds: number,
  level: Level = 3,
): Prediction {
  const n = support.centre.length;
  const pattern = smolyakPattern(n, level);
  const placed = place(support, pattern.units);
  const moved = model.advance(placed, seconds);
  const wrapped = mvee(moved, MVEE_TOLERANCE, pattern.outerWeights);
  const noise = scaled(model.processNoise(seconds, n), SIGMAS.process);
  const factor = minkowskiBound(wrapped.factor, noise);
  return { centre: wrapped.centre, factor, units: wrapped.units, placed, moved, wrapped };
}

/** A factor of the residuals' second moment, scaled to hold them all. */
function boundOn(residuals: Cloud): Matrix {
  const moment = triangularise(beside(residuals, scaled(identity(residuals.length), RIDGE)));
  return scaled(moment, Math.sqrt(largest(squaredLengths(solveLower(moment, residuals)))));
}

/** Fits misses ≈ offset + slopes · u by least squares, and widens the sensor's bound by what is left. */
function linearise(misses: Cloud, units: Matrix): { slab: Slab; blur: number } {
  const design = [...units, affine(units[0], 0, 1)];
  const inverseRoot = solveLower(cholesky(gram(design)), identity(design.length));
  const fit = multiply(outer(outer(misses, design), inverseRoot), inverseRoot);
  const residuals = misses.map((row, k) => {
    const rest = row.slice();
    combine(rest, fit[k], design, design.length, -1);
    return rest;
  });
  const bound = minkowskiBound(identity(misses.length), boundOn(residuals));
  const slopes = fit.map((row) => row.slice(0, -1));
  const innovation = fit.map((row) => -row[units.length]);
  return {
    slab: slabOf(solveLower(bound, slopes), whiten(bound, innovation)),
    blur: largest(bound.map((row, k) => row[k])),
  };
}

/** Each point's squared innovation q, under G eq. 32's spread Πₑ. */
function misfitsOf(misses: Cloud): Vector {
  const spread = triangularise(
    beside(mvee(misses, MVEE_TOLERANCE).factor, identity(misses.length)),
  );
  return squaredLengths(solveLower(spread, misses));
}

/** Predicted readings less the real one, in units of the sensor's bound. */
export function missesAt<M extends Timed>(model: Model<M>, cloud: Cloud, measurement: M): Cloud {
  const readings = model.observe(cloud, measurement);
  return solveLower(
    scaled(model.sensorNoise, SIGMAS.sensor),
    shifted(readings, model.reading(measurement), -1),
  );
}

export interface SupportCheck {
  slab: Slab;
  /** How many times the sensor's bound was widened to hold the curve that a linear fit misses. */
  blur: number;
  /** The squared innovation of each point, which the gate of G eq. 33 compares with r². */
  misfits: Vector;
  /** As if the bounds were Gaussian spreads of `SIGMAS` standard deviations. */
  nis: number;
  /** Whether no state in the support could have given the measurement. */
  refuted: boolean;
}

export function checkSupport<M extends Timed>(
  model: Model<M>,
  prediction: Enclosure,
  measurement: M,
): SupportCheck {
  const misses = missesAt(model, place(prediction, prediction.units), measurement);
  const { slab, blur } = linearise(misses, prediction.units);
  const variance = (k: number): number => slab.gains[k] / SIGMAS.state ** 2 + SIGMAS.sensor ** -2;
  return {
    slab,
    blur,
    misfits: misfitsOf(misses),
    nis: slab.innovation.reduce((sum, e, k) => sum + (e * e) / variance(k), 0),
    refuted: conflictOf(slab) >= 1,
  };
}

/** Eqs. 31–33 alone: the MVEE of the points that pass the gate. It need not hold the truth. */
export function refitSurvivors(prediction: Enclosure, misfits: Vector, radius: number): Ellipsoid {
  const survivors = prediction.units.map((row) => row.filter((_, i) => misfits[i] <= radius ** 2));
  const count = survivors[0].length;
  if (count === 0) throw new LostTrack('the gate pruned every point');
  if (count <= survivors.length)
    throw new LostTrack('too few points passed the gate to span a support');
  const { centre, factor } = mvee(place(prediction, survivors), MVEE_TOLERANCE);
  return { centre, factor };
}

/** What the measurement leaves of `opened`, a support wide enough to hold it comfortably. */
export function reopenSupport<M extends Timed>(
  model: Model<M>,
  { centre }: Ellipsoid,
  measurement: M,
  level: Level = 3,
): Ellipsoid & { opened: Ellipsoid } {
  return widenUntil((widening) => {
    const opened = inflate(model.reopen(centre, widening), SIGMAS.state);
    const { units } = smolyakPattern(opened.centre.length, level);
    const { slab } = linearise(missesAt(model, place(opened, units), measurement), units);
    return conflictOf(slab) <= COMFORTABLE ? { ...enclose(opened, slab), opened } : undefined;
  });
}
