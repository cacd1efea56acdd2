import { checkNumber, checkNumbers } from '../numerics/checks.ts';
import { type Derivative, dop853, type Stepper } from '../numerics/dop853.ts';
import { type Matrix, transpose, type Vector, vectorOf, zeros } from '../numerics/matrix.ts';
import { rk4 } from '../numerics/rk4.ts';
import { DAY, EARTH_RADIUS, MU } from './earth.ts';
import { motion } from './forces.ts';

/** [x, y, z, vx, vy, vz, B] in km, km/s and m²/kg, where B = Cd·A/m. */
export type State = readonly number[];

export const LONGEST_SPAN = 366 * DAY;

export class Crash extends RangeError {}

// The radians of orbit in one step. At 700 km these are 60 s and 121 s.
const FINE_ARC = 0.064;
export const COARSE_ARC = 0.128;

const lengthOf = (y: Float64Array, i: number): number =>
  Math.sqrt(y[i] * y[i] + y[i + 1] * y[i + 1] + y[i + 2] * y[i + 2]);

// More states than a UKF ever carries.
const CROWD = 25;

/**
 * Steps the first state to order 8. The others need only their small offsets from it, and order 4
 * gives those to about a part in 10⁵ an orbit, since all the states share its error.
 */
function followTheFirst(count: number): Stepper {
  const [stepFirst, stepAll] = [dop853(6), rk4(6 * count)];
  const first = new Float64Array(6);
  return (derivative, states, h) => {
    for (let i = 0; i < 6; i++) first[i] = states[i];
    stepFirst(derivative, first, h);
    stepAll(derivative, states, h);
    for (let i = 0; i < 6; i++) {
      const sharedError = states[i] - first[i];
      for (let k = i; k < states.length; k += 6) states[k] -= sharedError;
    }
  };
}

/** Whether a column of a cloud has the same orbit as the one before, as when only a bias differs. */
function repeats(cloud: Matrix, p: number): boolean {
  for (let i = 0; i < 7; i++) if (cloud[i][p] !== cloud[i][p - 1]) return false;
  return true;
}

/** A function that moves a cloud of states, one a column, all on the steps of the first. */
export function mover(arc: number): (cloud: Matrix, seconds: number) => Matrix {
  const workspaces: { step: Stepper; flat: Float64Array }[] = [];
  let ballistic: Vector;
  const derivative: Derivative = (y, slope) => motion(ballistic, y, slope);

  return (cloud, seconds) => {
    const width = cloud[0].length;
    const slots = [0];
    for (let p = 1; p < width; p++) slots.push(slots[p - 1] + (repeats(cloud, p) ? 0 : 1));
    const count = slots[width - 1] + 1;
    workspaces[count] ??= {
      step: count > CROWD ? followTheFirst(count) : dop853(6 * count),
      flat: new Float64Array(6 * count),
    };
    const { step, flat } = workspaces[count];
    ballistic = zeros(count);
    for (let p = 0; p < width; p++) ballistic[slots[p]] = cloud[6][p];
    for (let i = 0; i < 6; i++) {
      const row = cloud[i];
      for (let p = 0; p < width; p++) flat[6 * slots[p] + i] = row[p];
    }

    for (let left = seconds; ;) {
      const r = lengthOf(flat, 0);
      if (!(r >= EARTH_RADIUS)) throw new Crash('the orbit meets the Earth');
      if (left === 0) break;
      const speed = Math.max(lengthOf(flat, 3), Math.sqrt(MU / r));
      const h = left / Math.max(1, Math.ceil((Math.abs(left) * speed) / (arc * r)));
      step(derivative, flat, h);
      left -= h;
    }
    return cloud.map((row, i) => {
      if (i >= 6) return row;
      const moved = zeros(width);
      for (let p = 0; p < width; p++) moved[p] = flat[6 * slots[p] + i];
      return moved;
    });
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

const moveOne = mover(FINE_ARC);

/** `propagate`, for a state known to be good. */
export const coast = (state: State, seconds: number): number[] =>
  transpose(moveOne(transpose([vectorOf(state)]), seconds))[0];

/** The state so many seconds later, or earlier. Throws if the orbit meets the Earth on the way. */
export function propagate(state: State, seconds: number): number[] {
  checkState('state', state);
  checkNumber('seconds', seconds, -LONGEST_SPAN, LONGEST_SPAN);
  return coast(state, seconds);
}
