// The three filters on the caller's own model, which is written one state at a time.
import { adaptive } from '../filtering/adaptive.ts';
import { inflate } from '../filtering/ellipsoid.ts';
import { SIGMAS } from '../filtering/espf.ts';
import * as filters from '../filtering/filters.ts';
import { type Cloud, LostTrack, type Model } from '../filtering/model.ts';
import { checkLength, checkNumber, LARGEST, unknownOption } from '../numerics/checks.ts';
import { finish } from '../numerics/job.ts';
import {
  cholesky,
  type Matrix,
  SingularMatrix,
  scaled,
  transpose,
  zeros,
} from '../numerics/matrix.ts';
import type { Numbers } from './checks.ts';
import * as checked from './checks.ts';
import { type Ellipsoid, MOST_DIMENSIONS, unfactored } from './geometry.ts';

const FILTERS = { ukf: filters.ukf, espf: filters.espf, adaptive };
const MOST_MEASUREMENTS = 100_000;
const ROUND_OFF = 1e-12;

type Covariance = readonly Numbers[];

export interface FilterModel {
  /** The state so much later. */
  move(state: number[], elapsed: number): Numbers;
  /** What a perfect sensor would read. */
  observe(state: number[]): Numbers;
  /** The covariance that such a move adds. There is none by default. */
  processNoise?(elapsed: number): Covariance;
  sensorNoise: Covariance;
}

export interface FilterInput {
  filter: keyof typeof FILTERS;
  model: FilterModel;
  /** The belief at t = 0. */
  start: { mean: Numbers; covariance: Covariance };
  /** In order of time. */
  measurements: readonly { t: number; reading: Numbers }[];
}

/** After a UKF step `shape` is the covariance. After an ESPF step it bounds the whole support. */
export interface FilterStep extends Ellipsoid {
  t: number;
  filter: 'ukf' | 'espf';
  nis: number;
  /** ESPF steps only. */
  surprisal?: number;
  reopened: boolean;
  /** Why the track is lost. The other fields then repeat the last step that held. */
  lost?: string;
}

/** The lower-triangular factor. Process noise may be flat in some directions. */
function factorOf(name: string, covariance: Covariance, n: number, mayBeFlat = false): Matrix {
  const matrix = checked.rows(name, covariance, n, n);
  matrix.forEach((row, i) => {
    const j = row.findIndex(
      (x, k) => Math.abs(x - matrix[k][i]) > 1e-9 * Math.sqrt(Math.abs(row[i] * matrix[k][k])),
    );
    if (j >= 0) {
      throw new RangeError(
        `${name} must be symmetric, but [${i}][${j}] is ${row[j]} and [${j}][${i}] is ${matrix[j][i]}.`,
      );
    }
    if (mayBeFlat) row[i] += ROUND_OFF * row[i] + 1e-300;
  });
  try {
    return cholesky(matrix);
  } catch (error) {
    if (!(error instanceof SingularMatrix)) throw error;
    throw new RangeError(
      `${name} must be positive ${mayBeFlat ? 'semi-' : ''}definite, but is ${JSON.stringify(covariance)}. Check that its variances are positive, and its correlations between −1 and 1.`,
    );
  }
}

/** A model that leaves the finite numbers has lost its track, which is a result. */
function mapCloud(
  name: string,
  cloud: Cloud,
  length: number,
  map: (state: number[]) => Numbers,
): Cloud {
  const images = transpose(cloud).map((state) => {
    const image = map(state);
    checkLength(`The result of ${name}`, image, length);
    const stray = Array.from(image).find((x) => typeof x === 'number' && !(Math.abs(x) <= LARGEST));
    if (stray !== undefined) throw new LostTrack(`${name} gave ${stray}`);
    return checked.numbers(`The result of ${name}`, image, length);
  });
  return transpose(images);
}

function adapt(model: FilterModel, fresh: Matrix): Model<{ t: number; reading: number[] }> {
  checked.checkFields('model', model, ['move', 'observe', 'processNoise', 'sensorNoise']);
  const { move, observe, processNoise, sensorNoise } = model;
  checked.checkFunction('model.move', move, '(state, elapsed) => state');
  checked.checkFunction('model.observe', observe, '(state) => reading');
  if (processNoise !== undefined) {
    checked.checkFunction('model.processNoise', processNoise, '(elapsed) => covariance');
  }
  checkLength('model.sensorNoise', sensorNoise, 1, MOST_DIMENSIONS);
  return {
    advance: (cloud, elapsed) =>
      mapCloud('model.move', cloud, cloud.length, (state) => move(state, elapsed)),
    observe: (cloud) =>
      mapCloud('model.observe', cloud, sensorNoise.length, (state) => observe(state)),
    processNoise: (elapsed, n) =>
      processNoise
        ? factorOf('The result of model.processNoise', processNoise(elapsed), n, true)
        : fresh.map(() => zeros(n)),
    reading: ({ reading }) => reading,
    sensorNoise: factorOf('model.sensorNoise', sensorNoise, sensorNoise.length),
    reopen: (centre, widening) => ({ centre, factor: scaled(fresh, widening) }),
    objection: () => undefined,
  };
}

/** Runs the UKF, the ESPF or the filter that switches between them, and gives a step a measurement. */
export function runFilter(input: FilterInput): FilterStep[] {
  checked.checkFields('The input of runFilter', input, [
    'filter',
    'model',
    'start',
    'measurements',
  ]);
  const { filter, start } = input;
  if (!Object.hasOwn(FILTERS, filter)) unknownOption('filter', filter, Object.keys(FILTERS));
  checked.checkFields('start', start, ['mean', 'covariance']);
  checkLength('start.mean', start.mean, filter === 'ukf' ? 1 : 2, MOST_DIMENSIONS);
  const centre = checked.numbers('start.mean', start.mean);
  const belief = { centre, factor: factorOf('start.covariance', start.covariance, centre.length) };
  const model = adapt(input.model, belief.factor);

  checkLength('measurements', input.measurements, 0, MOST_MEASUREMENTS);
  const measurements = Array.from(input.measurements, (each, i) => {
    checkNumber(`measurements[${i}].t`, each?.t, input.measurements[i - 1]?.t ?? 0);
    const reading = checked.numbers(
      `measurements[${i}].reading`,
      each.reading,
      model.sensorNoise.length,
    );
    return { t: each.t, reading };
  });

  const before: filters.Step =
    filter === 'ukf'
      ? { filter, estimate: belief, nis: 0, reopened: false }
      : { filter: 'espf', estimate: inflate(belief, SIGMAS.state), nis: 0, reopened: false };
  const steps = finish(
    filters.runFilter(model, FILTERS[filter](model, belief), before, measurements),
  );
  return steps.map(({ estimate, monitor, proxy: _, ...step }, i) => ({
    t: measurements[i].t,
    ...unfactored(estimate),
    ...step,
    ...(monitor && { surprisal: monitor.surprisal }),
  }));
}
