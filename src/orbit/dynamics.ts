import { checkNumber, checkNumbers } from '../numerics/checks.ts';
import { dop853 } from '../numerics/dop853.ts';
import { type Matrix, transpose, type Vector } from '../numerics/matrix.ts';
import { DAY, EARTH_RADIUS, J2, MU, SPIN } from './earth.ts';

/** [x, y, z, vx, vy, vz, B] in km, km/s and m²/kg, where B = Cd·A/m. */
export type State = readonly number[];

export const LONGEST_SPAN = 366 * DAY;

// An exponential atmosphere. The 1000 turns B ρ, which is per metre, into per kilometre.
const DENSITY_AT_700_KM = 3.614e-14 * 1000;
const SCALE_HEIGHT = 88.667;

/** The slope of states laid end to end, six numbers each: gravity with J2, and drag. */
function motion(ballistic: Vector, states: Float64Array, slope: Float64Array): void {
  for (let p = 0, i = 0; p < ballistic.length; p++, i += 6) {
    const x = states[i];
    const y = states[i + 1];
    const z = states[i + 2];
    const vz = states[i + 5];
    const r2 = x * x + y * y + z * z;
    const r = Math.sqrt(r2);
    const perR2 = 1 / r2;
    const pull = -MU * perR2 * perR2 * r;
    const bulge = 1.5 * J2 * EARTH_RADIUS * EARTH_RADIUS * perR2;
    const inPlane = pull * (1 + bulge * (1 - 5 * z * z * perR2));
    const windX = states[i + 3] + SPIN * y;
    const windY = states[i + 4] - SPIN * x;
    const density = DENSITY_AT_700_KM * Math.exp((EARTH_RADIUS + 700 - r) / SCALE_HEIGHT);
    const drag = -0.5 * ballistic[p] * density * Math.sqrt(windX * windX + windY * windY + vz * vz);
    slope[i] = states[i + 3];
    slope[i + 1] = states[i + 4];
    slope[i + 2] = vz;
    slope[i + 3] = inPlane * x + drag * windX;
    slope[i + 4] = inPlane * y + drag * windY;
    slope[i + 5] = (inPlane + 2 * pull * bulge) * z + drag * vz;
  }
}

export class Crash extends RangeError {}

// The radians of orbit in one step. At 700 km these are 60 s and 121 s.
const FINE_ARC = 0.064;
export const COARSE_ARC = 0.128;

/** A function that moves clouds of `count` states, one a column, all on the steps of the first. */
export function mover(count: number, arc: number): (cloud: Matrix, seconds: number) => Matrix {
  const step = dop853(6 * count);
  const flat = new Float64Array(6 * count);
  return (cloud, seconds) => {
    for (let i = 0; i < 6; i++) for (let p = 0; p < count; p++) flat[6 * p + i] = cloud[i][p];
    const derivative = (y: Float64Array, slope: Float64Array): void => motion(cloud[6], y, slope);
    for (let left = seconds; ; ) {
      const r = Math.hypot(flat[0], flat[1], flat[2]);
      if (!(r >= EARTH_RADIUS)) throw new Crash('the orbit meets the Earth');
      if (left === 0) break;
      const speed = Math.max(Math.hypot(flat[3], flat[4], flat[5]), Math.sqrt(MU / r));
      const h = left / Math.max(1, Math.ceil((Math.abs(left) * speed) / (arc * r)));
      step(derivative, flat, h);
      left -= h;
    }
    return cloud.map((row, i) => (i < 6 ? row.map((_, p) => flat[6 * p + i]) : row));
  };
}

export function checkState(name: string, state: State): void {
  checkNumbers(name, state, 7);
  const [x, y, z, vx, vy, vz, ballistic] = state;
  checkNumber(
    `${name}: the distance from the Earth’s centre in km`,
    Math.hypot(x, y, z),
    EARTH_RADIUS,
    1e6,
  );
  checkNumber(`${name}: the speed in km/s`, Math.hypot(vx, vy, vz), 0, 100);
  checkNumber(`${name}: B in m²/kg`, ballistic, -100, 100);
}

const moveOne = mover(1, FINE_ARC);

/** The state so many seconds later, or earlier. Throws if the orbit meets the Earth on the way. */
export function propagate(state: State, seconds: number): number[] {
  checkState('state', state);
  checkNumber('seconds', seconds, -LONGEST_SPAN, LONGEST_SPAN);
  return moveOne(transpose([Array.from(state)]), seconds).map(([entry]) => entry);
}
