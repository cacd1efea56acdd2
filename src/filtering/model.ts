import type { Matrix, Vector } from '../numerics/matrix.ts';
import type { Ellipsoid } from './ellipsoid.ts';

/** States side by side: a row for each coordinate and a column for each point. */
export type Cloud = Matrix;

export interface Timed {
  t: number;
}

/** What a filter knows of the world. Every spread is one standard deviation. */
export interface Model<Measurement extends Timed> {
  advance(cloud: Cloud, seconds: number): Cloud;
  /** A factor of the process noise over a gap, with a row for each of n coordinates. */
  processNoise(seconds: number, n: number): Matrix;
  /** What the sensor would read at each point. */
  observe(cloud: Cloud, measurement: Measurement): Cloud;
  reading(measurement: Measurement): Vector;
  /** A lower-triangular factor of the sensor's covariance. */
  sensorNoise: Matrix;
  /** A fresh start near a centre that has been refuted (G §8). It may add coordinates. */
  reopen(centre: Vector, widening: number): Ellipsoid;
  /** Why an estimate can no longer be believed, if it cannot. */
  objection(estimate: Ellipsoid): string | undefined;
}

/** Thrown inside a step, and reported as a result by `runFilter`. */
export class LostTrack extends Error {}

const MOST_DOUBLINGS = 12;

/** Doubles a reopened model until `attempt` finds the measurement well inside it. */
export function widenUntil<Found>(attempt: (widening: number) => Found | undefined): Found {
  for (let doublings = 0; doublings < MOST_DOUBLINGS; doublings++) {
    const found = attempt(2 ** doublings);
    if (found) return found;
  }
  throw new LostTrack('no widening of the model explained the measurement');
}
