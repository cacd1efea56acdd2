// G §10.2 gives the stations, the noise and the stress. The orbit and the forces are our choice.
import { checkInteger, checkNumber } from '../numerics/checks.ts';
import { finish, type Job } from '../numerics/job.ts';
import { transpose } from '../numerics/matrix.ts';
import { normalDraws } from '../numerics/random.ts';
import { propagate, type State } from './dynamics.ts';
import { EARTH_RADIUS, MU, RADIANS } from './earth.ts';
import { DURATION, STRESS_TIME } from './schedule.ts';
import { elevation, STATIONS, sight } from './stations.ts';

export interface Measurement {
  /** Seconds from the start. */
  t: number;
  /** 0 is Arecibo, 1 Kwajalein and 2 Diego Garcia. */
  station: number;
  /** km */
  range: number;
  /** km/s */
  rangeRate: number;
}

export interface Scenario {
  seed: number;
  /** m/s along the orbit's normal, at the end of the first day. */
  burn?: number;
  /** Metres added to Arecibo's range from then on. */
  bias?: number;
}

export interface Passes {
  initialGuess: number[];
  measurements: Measurement[];
  /** One a measurement. `bias` is Arecibo's at that time, in metres. */
  truth: { t: number; state: number[]; bias: number }[];
}

export const INITIAL_SIGMAS = [5, 5, 5, 0.01, 0.01, 0.01, 0.005];
export const SENSOR_SIGMAS = [1e-3, 1e-5];

const SPACING = 30;
const LOWEST_ELEVATION = 10;

function initialState(): number[] {
  const radius = EARTH_RADIUS + 700;
  const [inclination, node, latitude] = [20, -105, 10].map((degrees) => degrees * RADIANS);
  const along = (angle: number, length: number): number[] => {
    const [toNode, across] = [length * Math.cos(angle), length * Math.sin(angle)];
    return [
      toNode * Math.cos(node) - across * Math.cos(inclination) * Math.sin(node),
      toNode * Math.sin(node) + across * Math.cos(inclination) * Math.cos(node),
      across * Math.sin(inclination),
    ];
  };
  return [
    ...along(latitude, radius),
    ...along(latitude + Math.PI / 2, Math.sqrt(MU / radius)),
    0.022,
  ];
}

function afterBurn([x, y, z, vx, vy, vz, ballistic]: State, burn: number): number[] {
  const normal = [y * vz - z * vy, z * vx - x * vz, x * vy - y * vx];
  const [dx, dy, dz] = normal.map((entry) => ((burn / 1000) * entry) / Math.hypot(...normal));
  return [x, y, z, vx + dx, vy + dy, vz + dz, ballistic];
}

export function* simulating({ seed, burn = 0, bias = 0 }: Scenario): Job<Passes> {
  checkInteger('seed', seed, 0, 2 ** 32 - 1);
  checkNumber('burn', burn, -1000, 1000);
  checkNumber('bias', bias, -1e6, 1e6);
  const draw = normalDraws(seed);
  let state = initialState();
  const passes: Passes = {
    initialGuess: state.map((entry, i) => entry + INITIAL_SIGMAS[i] * draw()),
    measurements: [],
    truth: [],
  };

  for (let t = SPACING; t <= DURATION; t += SPACING) {
    state = propagate(state, SPACING);
    if (t === STRESS_TIME) state = afterBurn(state, burn);
    const biasNow = t >= STRESS_TIME ? bias : 0;
    for (let station = 0; station < STATIONS.length; station++) {
      if (elevation(station, t, state) < LOWEST_ELEVATION) continue;
      const [[range], [rangeRate]] = sight(station, t, transpose([state]));
      passes.measurements.push({
        t,
        station,
        range: range + SENSOR_SIGMAS[0] * draw() + (station === 0 ? biasNow / 1000 : 0),
        rangeRate: rangeRate + SENSOR_SIGMAS[1] * draw(),
      });
      passes.truth.push({ t, state, bias: biasNow });
      yield t / DURATION;
    }
  }
  return passes;
}

/** Two days of noisy range and range-rate measurements of a satellite at 700 km. */
export const simulatePasses = (scenario: Scenario): Passes => finish(simulating(scenario));
