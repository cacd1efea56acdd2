import { adaptive } from '../filtering/adaptive.ts';
import { inflate, longestAxis } from '../filtering/ellipsoid.ts';
import { SIGMAS } from '../filtering/espf.ts';
import { espf, runFilter, type Step, ukf } from '../filtering/filters.ts';
import { checkInteger, checkLength, checkNumber, unknownOption } from '../numerics/checks.ts';
import { finish, type Job } from '../numerics/job.ts';
import { checkState, LONGEST_SPAN, type State } from './dynamics.ts';
import { FIRST_BIAS, initialBelief, orbitModel } from './model.ts';
import type { Measurement } from './scenario.ts';
import { STATIONS } from './stations.ts';

const FILTERS = ['ukf', 'espf', 'adaptive'] as const;
const MOST_MEASUREMENTS = 100_000;
/** The UKF has no hard bound, so it is held to this many standard deviations. */
export const UKF_SIGMAS = 3;

export interface TrackInput {
  filter: (typeof FILTERS)[number];
  /** The state at t = 0, good to about 5 km and 10 m/s. */
  initialGuess: State;
  /** In order of time. */
  measurements: readonly Measurement[];
  /** UKF only: the spread of its sigma points, 1 by default. */
  alpha?: number;
  /** UKF only: reopen the model when NIS passes this. By default it never does. */
  reopenAbove?: number;
}

export interface TrackStep {
  t: number;
  state: number[];
  reopened: boolean;
  /** Which filter took this measurement. */
  filter: 'ukf' | 'espf';
  /** The claimed bound on the position error, in km: the support's longest semi-axis, or 3σ. */
  bound: number;
  /** Each station's range bias in metres. Zeros until the first reopening. */
  biases: number[];
  nis: number;
  /** ESPF steps only. */
  surprisal?: number;
  /** Why the track is lost. The other fields then repeat the last step that held. */
  lost?: string;
}

function checkMeasurements(measurements: readonly Measurement[]): void {
  checkLength('measurements', measurements, 0, MOST_MEASUREMENTS);
  measurements.forEach((measurement, i) => {
    const name = `measurements[${i}]`;
    checkNumber(`${name}.t`, measurement?.t, measurements[i - 1]?.t ?? 0, LONGEST_SPAN);
    checkInteger(`${name}.station`, measurement.station, 0, STATIONS.length - 1);
    checkNumber(`${name}.range in km`, measurement.range, 0, 1e6);
    checkNumber(`${name}.rangeRate in km/s`, measurement.rangeRate, -100, 100);
  });
}

export function* tracking(input: TrackInput): Job<TrackStep[]> {
  const { filter, initialGuess, measurements, alpha = 1, reopenAbove = Infinity } = input;
  if (!FILTERS.includes(filter)) unknownOption('filter', filter, FILTERS);
  checkState('initialGuess', initialGuess);
  checkMeasurements(measurements);
  checkNumber('alpha', alpha, 1e-4, 1);
  checkNumber('reopenAbove', reopenAbove, 0, Infinity);

  const model = orbitModel(initialGuess);
  const start = initialBelief(initialGuess);
  const before: Step =
    filter === 'ukf'
      ? { filter, estimate: start, nis: 0, reopened: false }
      : { filter: 'espf', estimate: inflate(start, SIGMAS.state), nis: 0, reopened: false };
  const absorb =
    filter === 'ukf'
      ? ukf(model, start, { alpha, reopenAbove })
      : { espf, adaptive }[filter](model, start);
  const steps = yield* runFilter(model, absorb, before, measurements);

  return steps.map(({ estimate, ...step }, i) => ({
    t: measurements[i].t,
    state: estimate.centre.slice(0, FIRST_BIAS),
    bound: longestAxis(estimate, 3) * (step.filter === 'ukf' ? UKF_SIGMAS : 1),
    biases: STATIONS.map((_, station) => 1000 * (estimate.centre[FIRST_BIAS + station] ?? 0)),
    ...step,
    ...(step.monitor && { surprisal: step.monitor.surprisal }),
  }));
}

/** Runs a filter over the measurements, and gives its estimate after each. */
export const track = (input: TrackInput): TrackStep[] => finish(tracking(input));
