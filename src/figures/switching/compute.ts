import { adaptive, widthProxy } from '../../filtering/adaptive.ts';
import { falseAlarmRate, meanProxy } from '../../filtering/false-alarms.ts';
import type { Step } from '../../filtering/filters.ts';
import type { Point } from '../../numerics/trace.ts';
import type { Stage } from '../core/declaration.ts';
import { DEGREES, fly, LINE, MODEL } from './flight.ts';
import type { Values } from './parameters.ts';

export interface Moment extends Pick<Step, 'filter' | 'nis' | 'reopened'> {
  step: number;
  truth: Point;
  reading: Point;
  estimate: Point;
  /** Ŵ by each formula, from this run's NIS. Only the chosen one does the switching. */
  printed: number;
  averaged: number;
}

export interface Result {
  moments: Moment[];
  /** The steps at which the UKF handed over. */
  handovers: number[];
  /** How many steps have a NIS above its 95% line. */
  crossings: number;
  /** For a consistent filter: the mean of Ŵ, and how often it is above the upper threshold. */
  calmProxy: number;
  falseAlarmRate: number;
}

export function compute(values: Values, stage: Stage): Result {
  const { window, kappa, critical, delta } = values;
  const { guess, truth, fixes } = stage(fly, values.route, values.seed);
  const rule = { window, kappa, averaged: values.proxy === 'averaged' };
  // Algorithm 1 has no least stay and forces no reopening, so only Ŵ does the switching here.
  const filter = adaptive(MODEL, guess, {
    ...rule,
    critical,
    hysteresis: delta,
    leastStay: 0,
    alarmsToReopen: Infinity,
  });

  // The filter's window starts full of the mean NIS.
  const history = new Array<number>(window).fill(DEGREES);
  const moments = fixes.map((fix, i): Moment => {
    const { filter: active, nis, reopened, estimate } = filter(fix, 1);
    history.push(nis);
    const recent = history.slice(-window);
    return {
      step: fix.t,
      truth: truth[i],
      reading: fix.place,
      estimate: [estimate.centre[0], estimate.centre[1]],
      filter: active,
      nis,
      reopened,
      printed: widthProxy(recent, DEGREES, { kappa, averaged: false }),
      averaged: widthProxy(recent, DEGREES, { kappa, averaged: true }),
    };
  });

  return {
    moments,
    handovers: moments
      .filter(({ filter: now }, i) => now === 'espf' && moments[i - 1]?.filter === 'ukf')
      .map(({ step }) => step),
    crossings: moments.filter(({ nis }) => nis > LINE).length,
    calmProxy: meanProxy(DEGREES, rule),
    falseAlarmRate: falseAlarmRate(DEGREES, rule, critical + delta),
  };
}
