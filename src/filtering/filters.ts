import type { Job } from '../numerics/job.ts';
import { SingularMatrix } from '../numerics/matrix.ts';
import { type Ellipsoid, inflate } from './ellipsoid.ts';
import { enclose } from './enclose.ts';
import {
  COMFORTABLE,
  checkSupport,
  predictSupport,
  refitSurvivors,
  reopenSupport,
  SIGMAS,
} from './espf.ts';
import { type HindsightOptions, hindsight } from './hindsight.ts';
import { LostTrack, type Model, type Timed, widenUntil } from './model.ts';
import { type Monitor, monitorOf } from './monitor.ts';
import type { Level } from './smolyak.ts';
import { checkGaussian, predictGaussian } from './ukf.ts';

export interface Step {
  /** For 'ukf' the estimate is the one-sigma ellipsoid; for 'espf' it is the whole support. */
  filter: 'ukf' | 'espf';
  estimate: Ellipsoid;
  /** Of the measurement against the prediction, before any reopening. */
  nis: number;
  /** ESPF steps only. */
  monitor?: Monitor;
  /** The adaptive filter's Ŵ, with this measurement in its window. */
  proxy?: number;
  reopened: boolean;
  /** Why the track is lost. The rest then repeats the last step that held. */
  lost?: string;
}

/** Absorbs measurements in order, each so many seconds after the last. */
export type Filter<M> = (measurement: M, seconds: number) => Step;

export interface UkfOptions {
  alpha?: number;
  /** Reopen the model, as the ESPF does, when NIS passes this. */
  reopenAbove?: number;
}

export function ukf<M extends Timed>(
  model: Model<M>,
  start: Ellipsoid,
  { alpha = 1, reopenAbove = Infinity }: UkfOptions = {},
): Filter<M> {
  let estimate = start;
  return (measurement, seconds) => {
    const prediction = predictGaussian(model, estimate, seconds, alpha);
    const { nis, update } = checkGaussian(model, prediction, measurement, alpha);
    const reopened = nis > reopenAbove;
    const afresh = (widening: number): Ellipsoid | undefined => {
      const check = checkGaussian(
        model,
        model.reopen(prediction.centre, widening),
        measurement,
        alpha,
      );
      return check.nis <= COMFORTABLE * SIGMAS.state ** 2 ? check.update() : undefined;
    };
    estimate = reopened ? widenUntil(afresh) : update();
    return { filter: 'ukf', estimate, nis, reopened };
  };
}

export interface EspfOptions extends HindsightOptions {
  level?: Level;
  /** The next support holds all that the measurement leaves, or only the points that pass the gate. */
  regenerate?: 'enclosure' | 'survivors';
  /** The gate's r. */
  radius?: number;
  /** Sees each NIS, and can force a reopening where there is no conflict. */
  insist?(nis: number): boolean;
}

/** `start` is a one-sigma ellipsoid, as for the UKF. */
export function espf<M extends Timed>(
  model: Model<M>,
  start: Ellipsoid,
  { level, regenerate = 'enclosure', radius = 1, insist, ...looks }: EspfOptions = {},
): Filter<M> {
  let estimate = inflate(start, SIGMAS.state);
  const enclosing = regenerate === 'enclosure';
  const memory = hindsight(model, estimate, enclosing ? looks : { resolve: false });
  return (measurement, seconds) => {
    const past = memory.before(estimate, seconds);
    const prediction = predictSupport(model, past.support, seconds, level);
    const { slab, blur, nis, misfits, refuted } = checkSupport(model, prediction, measurement);
    const reopened = enclosing && (refuted || past.refuted || insist?.(nis) === true);
    const afresh = reopened ? reopenSupport(model, prediction, measurement, level) : undefined;
    const { centre, factor } =
      afresh ??
      (enclosing ? enclose(prediction, slab) : refitSurvivors(prediction, misfits, radius));
    estimate = { centre, factor };
    memory.after(measurement, seconds, blur, afresh?.opened);
    return {
      filter: 'espf',
      estimate,
      nis,
      monitor: monitorOf(misfits, radius, estimate),
      reopened,
    };
  };
}

/** One step a measurement, from t = 0. A lost track is a result, not an exception. */
export function* runFilter<M extends Timed>(
  model: Model<M>,
  filter: Filter<M>,
  before: Step,
  measurements: readonly M[],
): Job<Step[]> {
  const steps: Step[] = [];
  let last = before;
  let time = 0;
  for (const measurement of measurements) {
    if (!last.lost) {
      try {
        const step = filter(measurement, measurement.t - time);
        const objection = model.objection(step.estimate);
        if (objection) throw new LostTrack(objection);
        last = step;
      } catch (error) {
        if (!(error instanceof LostTrack || error instanceof SingularMatrix)) throw error;
        last = { ...last, reopened: false, lost: error.message };
      }
    }
    time = measurement.t;
    steps.push(last);
    yield steps.length / measurements.length;
  }
  return steps;
}
