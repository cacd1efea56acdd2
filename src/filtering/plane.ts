// A world small enough to draw: the state is a place in the plane, and the sensor reads it.
import { diagonal, type Matrix, scaled, transpose } from '../numerics/matrix.ts';
import type { Point } from '../numerics/trace.ts';
import type { Cloud, Model, Timed } from './model.ts';

export interface Fix extends Timed {
  place: Point;
}

/** Every spread is one standard deviation. */
export interface Plane {
  /** The dynamics, from one measurement to the next. */
  move(point: Point): Point;
  /** The process noise of one move, the same each way. */
  gust: number;
  /** Lower-triangular factors, of the sensor's noise and of a reopened model. */
  sensorNoise: Matrix;
  fresh: Matrix;
}

export const pointsOf = ([xs, ys]: Cloud): Point[] => xs.map((x, i) => [x, ys[i]]);
export const cloudOf = (points: readonly Point[]): Cloud => transpose(points.map((p) => [...p]));

export const planeModel = ({ move, gust, sensorNoise, fresh }: Plane): Model<Fix> => ({
  advance: (cloud) => cloudOf(pointsOf(cloud).map(move)),
  processNoise: () => diagonal([gust, gust]),
  observe: (cloud) => cloud,
  reading: ({ place }) => [...place],
  sensorNoise,
  reopen: (centre, widening) => ({ centre, factor: scaled(fresh, widening) }),
  objection: () => undefined,
});

const sinc = (angle: number): number => (angle === 0 ? 1 : Math.sin(angle) / angle);

/** Slides the line x = `from` to x = 0, and bends it into an arc, as an orbit bends a long set. */
export const bending =
  (curvature: number, from: number): Plane['move'] =>
  ([x, y]) => {
    const angle = curvature * y;
    return [
      (x - from) * Math.cos(angle) - y * Math.sin(angle / 2) * sinc(angle / 2),
      (x - from) * Math.sin(angle) + y * sinc(angle),
    ];
  };
