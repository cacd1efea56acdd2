import { dot, type Matrix, type Vector } from '../numerics/matrix.ts';
import type { State } from './dynamics.ts';
import { EARTH_RADIUS, MU, RADIANS, SPIN } from './earth.ts';

/** The rows of `localAxes`, in order. */
export const DIRECTIONS = ['radial', 'in-track', 'cross-track'] as const;
export type Direction = (typeof DIRECTIONS)[number];

const cross = ([a, b, c]: Vector, [x, y, z]: Vector): Vector => [
  b * z - c * y,
  c * x - a * z,
  a * y - b * x,
];
const unit = (vector: Vector): Vector =>
  vector.map((entry) => entry / Math.sqrt(dot(vector, vector)));

/** Unit vectors up, forward, and along r × v. */
export function localAxes(state: State): Matrix {
  const radial = unit(state.slice(0, 3));
  const normal = unit(cross(radial, state.slice(3, 6)));
  return [radial, cross(normal, radial), normal];
}

export interface CircularOrbit {
  /** km */
  altitude: number;
  /** Degrees, as are the right ascension of the node and the argument of latitude at t = 0. */
  inclination: number;
  node: number;
  phase: number;
}

/** Position and velocity at t = 0. */
export function startOf(orbit: CircularOrbit): number[] {
  const radius = EARTH_RADIUS + orbit.altitude;
  const [inclination, node, phase] = [orbit.inclination, orbit.node, orbit.phase].map(
    (degrees) => degrees * RADIANS,
  );
  const along = (angle: number, length: number): number[] => {
    const [toNode, across] = [length * Math.cos(angle), length * Math.sin(angle)];
    return [
      toNode * Math.cos(node) - across * Math.cos(inclination) * Math.sin(node),
      toNode * Math.sin(node) + across * Math.cos(inclination) * Math.cos(node),
      across * Math.sin(inclination),
    ];
  };
  return [...along(phase, radius), ...along(phase + Math.PI / 2, Math.sqrt(MU / radius))];
}

/** Longitude and geocentric latitude beneath a state, in degrees. The longitude is not wrapped. */
export const groundPoint = (t: number, [x, y, z]: State): [number, number] => [
  (Math.atan2(y, x) - SPIN * t) / RADIANS,
  Math.atan2(z, Math.hypot(x, y)) / RADIANS,
];
