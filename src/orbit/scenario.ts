// G §10.2 gives the stations, the noise and the stress. The orbit and the forces are our choice.
import { checkInteger, checkNumber, unknownOption } from '../numerics/checks.ts';
import { finish, type Job } from '../numerics/job.ts';
import { transpose } from '../numerics/matrix.ts';
import { normalDraws } from '../numerics/random.ts';
import { coast, type State } from './dynamics.ts';
import { type CircularOrbit, DIRECTIONS, type Direction, localAxes, startOf } from './frames.ts';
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

export interface Scenario extends Partial<CircularOrbit> {
  seed: number;
  /** m/s */
  burn?: number;
  direction?: Direction;
  /** The second at which the burn happens and the bias begins. */
  onset?: number;
  /** Metres added to one station's range. */
  bias?: number;
  station?: number;
  /** The sensors' noise, as a multiple of G's. */
  noise?: number;
  /** Seconds between measurements in a pass. */
  spacing?: number;
}

export interface Passes {
  initialGuess: number[];
  measurements: Measurement[];
  /** One a measurement. `bias` is the biased station's at that time, in metres. */
  truth: { t: number; state: number[]; bias: number }[];
  /** As in the scenario, for `track`. */
  noise: number;
}

export const INITIAL_SIGMAS = [5, 5, 5, 0.01, 0.01, 0.01, 0.005];
export const SENSOR_SIGMAS = [1e-3, 1e-5];

const LOWEST_ELEVATION = 10;
const BALLISTIC = 0.022;

function settle(scenario: Scenario): Required<Scenario> {
  const { seed, burn = 0, direction = 'cross-track', onset = STRESS_TIME } = scenario;
  const { bias = 0, station = 0, noise = 1, spacing = 30 } = scenario;
  const { altitude = 700, inclination = 20, node = -105, phase = 10 } = scenario;
  checkInteger('seed', seed, 0, 2 ** 32 - 1);
  checkNumber('burn', burn, -1000, 1000);
  if (!DIRECTIONS.includes(direction)) unknownOption('direction', direction, DIRECTIONS);
  checkNumber('onset', onset, 0, DURATION);
  checkNumber('bias', bias, -1e6, 1e6);
  checkInteger('station', station, 0, STATIONS.length - 1);
  checkNumber('noise', noise, 0.01, 1000);
  checkNumber('spacing', spacing, 1, 3600);
  checkNumber('altitude', altitude, 300, 5000);
  checkNumber('inclination', inclination, 0, 180);
  checkNumber('node', node, -360, 360);
  checkNumber('phase', phase, -360, 360);
  return {
    seed,
    burn,
    direction,
    onset,
    bias,
    station,
    noise,
    spacing,
    altitude,
    inclination,
    node,
    phase,
  };
}

function afterBurn(state: State, burn: number, direction: Direction): number[] {
  const axis = localAxes(state)[DIRECTIONS.indexOf(direction)];
  return state.map((entry, i) => (i >= 3 && i < 6 ? entry + (burn / 1000) * axis[i - 3] : entry));
}

/** The true state at t = 0 and at each interval after. */
function* flight(scenario: Required<Scenario>, interval: number) {
  const { burn, direction, onset } = scenario;
  let state = [...startOf(scenario), BALLISTIC];
  let stressed = false;
  yield { t: 0, state, stressed };
  for (let tick = 1; tick * interval <= DURATION; tick++) {
    const t = tick * interval;
    if (!stressed && t >= onset) {
      stressed = true;
      state = coast(afterBurn(coast(state, onset - t + interval), burn, direction), t - onset);
    } else state = coast(state, interval);
    yield { t, state, stressed };
  }
}

export const truePath = (scenario: Scenario, interval: number): { t: number; state: State }[] => [
  ...flight(settle(scenario), interval),
];

export function* simulating(scenario: Scenario): Job<Passes> {
  const settled = settle(scenario);
  const { bias, noise, spacing } = settled;
  const draw = normalDraws(settled.seed);
  const passes: Passes = { initialGuess: [], measurements: [], truth: [], noise };

  for (const { t, state, stressed } of flight(settled, spacing)) {
    if (t === 0) {
      passes.initialGuess = state.map((entry, i) => entry + INITIAL_SIGMAS[i] * draw());
      continue;
    }
    const biasNow = stressed ? bias : 0;
    for (let station = 0; station < STATIONS.length; station++) {
      if (elevation(station, t, state) < LOWEST_ELEVATION) continue;
      const [[range], [rangeRate]] = sight(station, t, transpose([state]));
      const offset = station === settled.station ? biasNow / 1000 : 0;
      passes.measurements.push({
        t,
        station,
        range: range + noise * SENSOR_SIGMAS[0] * draw() + offset,
        rangeRate: rangeRate + noise * SENSOR_SIGMAS[1] * draw(),
      });
      passes.truth.push({ t, state, bias: biasNow });
      yield t / DURATION;
    }
  }
  return passes;
}

/** Two days of noisy range and range-rate measurements of a satellite. */
export const simulatePasses = (scenario: Scenario): Passes => finish(simulating(scenario));
