import { SWITCHING, type Switching } from '../filtering/adaptive.ts';
import type { EspfOptions } from '../filtering/filters.ts';
import { checkInteger, checkLength, checkNumber, unknownOption } from '../numerics/checks.ts';
import { checkState, LONGEST_SPAN, type State } from './dynamics.ts';
import type { Measurement } from './scenario.ts';
import { STATIONS } from './stations.ts';

const FILTERS = ['ukf', 'espf', 'adaptive'] as const;
const REGENERATIONS = ['enclosure', 'survivors'];
const MOST_MEASUREMENTS = 100_000;

export interface TrackInput extends Omit<EspfOptions, 'insist'> {
  /** Adaptive filter only. */
  switching?: Partial<Switching>;
  filter: (typeof FILTERS)[number];
  /** The state at t = 0, good to about 5 km and 10 m/s. */
  initialGuess: State;
  /** In order of time. */
  measurements: readonly Measurement[];
  /** UKF only: the spread of its sigma points, 1 by default. */
  alpha?: number;
  /** UKF only: reopen the model when NIS passes this. By default it never does. */
  reopenAbove?: number;
  /** The sensors' noise, as a multiple of G's. */
  noise?: number;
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

export function checkTrackInput(input: TrackInput): void {
  const { filter, alpha = 1, reopenAbove = Infinity, noise = 1 } = input;
  const { level = 3, regenerate = 'enclosure', radius = 1 } = input;
  if (!FILTERS.includes(filter)) unknownOption('filter', filter, FILTERS);
  checkState('initialGuess', input.initialGuess);
  checkMeasurements(input.measurements);
  checkNumber('alpha', alpha, 1e-4, 1);
  checkNumber('reopenAbove', reopenAbove, 0, Infinity);
  checkNumber('noise', noise, 0.01, 1000);
  checkInteger('level', level, 2, 3);
  if (!REGENERATIONS.includes(regenerate)) unknownOption('regenerate', regenerate, REGENERATIONS);
  checkNumber('radius', radius, 0, 100);

  const switching = { ...SWITCHING, ...input.switching };
  for (const name of ['window', 'leastStay', 'alarmsToReopen'] as const)
    checkInteger(`switching.${name}`, switching[name], 1, 1000);
  for (const name of ['critical', 'hysteresis'] as const)
    checkNumber(`switching.${name}`, switching[name], 0, 1);
  checkNumber('switching.kappa', switching.kappa, 0, 1000);
}
