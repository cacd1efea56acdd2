import { adaptive } from '../filtering/adaptive.ts';
import { inflate, longestAxis } from '../filtering/ellipsoid.ts';
import { SIGMAS } from '../filtering/espf.ts';
import { espf, runFilter, type Step, ukf } from '../filtering/filters.ts';
import type { Monitor } from '../filtering/monitor.ts';
import { finish, type Job } from '../numerics/job.ts';
import { FIRST_BIAS, initialBelief, orbitModel } from './model.ts';
import { STATIONS } from './stations.ts';
import { checkTrackInput, type TrackInput } from './track-input.ts';

/** The UKF has no hard bound, so it is held to this many standard deviations. */
export const UKF_SIGMAS = 3;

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
  monitor?: Monitor;
  /** The adaptive filter's Ŵ. */
  proxy?: number;
  /** Why the track is lost. The other fields then repeat the last step that held. */
  lost?: string;
}

/** The filter's own steps, each with its whole ellipsoid. */
export function filtering(input: TrackInput): Job<Step[]> {
  checkTrackInput(input);
  const { filter, initialGuess, measurements, noise, level, switching } = input;
  const model = orbitModel(initialGuess, noise);
  const start = initialBelief(initialGuess);
  const before: Step =
    filter === 'ukf'
      ? { filter, estimate: start, nis: 0, reopened: false }
      : { filter: 'espf', estimate: inflate(start, SIGMAS.state), nis: 0, reopened: false };
  const absorb =
    filter === 'adaptive'
      ? adaptive(model, start, { ...switching, level })
      : { ukf, espf }[filter](model, start, input);
  return runFilter(model, absorb, before, measurements);
}

/** A step as a user of the library sees it. */
export const summarise = ({ estimate, ...step }: Step, t: number): TrackStep => ({
  t,
  state: estimate.centre.slice(0, FIRST_BIAS),
  bound: longestAxis(estimate, 3) * (step.filter === 'ukf' ? UKF_SIGMAS : 1),
  biases: STATIONS.map((_, station) => 1000 * (estimate.centre[FIRST_BIAS + station] ?? 0)),
  ...step,
  ...(step.monitor && { surprisal: step.monitor.surprisal }),
});

/** Runs a filter over the measurements, and gives its estimate after each. */
export const track = (input: TrackInput): TrackStep[] =>
  finish(filtering(input)).map((step, i) => summarise(step, input.measurements[i].t));
