import { type Matrix, zeros } from '../numerics/matrix.ts';
import { EARTH_RADIUS, FLATTENING, RADIANS, SPIN } from './earth.ts';

export const STATIONS = [
  { name: 'Arecibo', latitude: 18.344, longitude: -66.753, height: 0.497 },
  { name: 'Kwajalein', latitude: 9.395, longitude: 167.479, height: 0.01 },
  { name: 'Diego Garcia', latitude: -7.412, longitude: 72.452, height: -0.061 },
];

const ECCENTRICITY_SQUARED = FLATTENING * (2 - FLATTENING);

type Triple = [x: number, y: number, z: number];

function siteAt(station: number, t: number): { position: Triple; up: Triple } {
  const { latitude, longitude, height } = STATIONS[station];
  const [sin, cos] = [Math.sin(latitude * RADIANS), Math.cos(latitude * RADIANS)];
  const angle = longitude * RADIANS + SPIN * t;
  const up: Triple = [cos * Math.cos(angle), cos * Math.sin(angle), sin];
  const normal = EARTH_RADIUS / Math.sqrt(1 - ECCENTRICITY_SQUARED * sin * sin);
  const polar = normal * (1 - ECCENTRICITY_SQUARED);
  return {
    position: [(normal + height) * up[0], (normal + height) * up[1], (polar + height) * sin],
    up,
  };
}

/** Degrees above the station's horizon. */
export function elevation(station: number, t: number, [x, y, z]: readonly number[]): number {
  const { position, up } = siteAt(station, t);
  const [dx, dy, dz] = [x - position[0], y - position[1], z - position[2]];
  const rise = (dx * up[0] + dy * up[1] + dz * up[2]) / Math.sqrt(dx * dx + dy * dy + dz * dz);
  return Math.asin(rise) / RADIANS;
}

/** A row of ranges and a row of range-rates, for states in columns. */
export function sight(station: number, t: number, [x, y, z, vx, vy, vz]: Matrix): Matrix {
  const [sx, sy, sz] = siteAt(station, t).position;
  const [ranges, rates] = [zeros(x.length), zeros(x.length)];
  for (let p = 0; p < x.length; p++) {
    const dx = x[p] - sx;
    const dy = y[p] - sy;
    const dz = z[p] - sz;
    const range = Math.sqrt(dx * dx + dy * dy + dz * dz);
    ranges[p] = range;
    rates[p] = (dx * (vx[p] + SPIN * sy) + dy * (vy[p] - SPIN * sx) + dz * vz[p]) / range;
  }
  return [ranges, rates];
}
