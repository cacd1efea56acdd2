import { sum } from 'd3-array';
import { type Ellipsoid, inflate } from './ellipsoid.ts';
import { SIGMAS } from './espf.ts';
import { type EspfOptions, espf, type Filter, type Step, ukf } from './filters.ts';
import type { Model, Timed } from './model.ts';

export interface Switching {
  /** L, in measurements. */
  window: number;
  kappa: number;
  /** W_crit, and the Δ either side of it within which the active filter carries on. */
  critical: number;
  hysteresis: number;
  /** Whether the window's NIS is averaged. G eq. 20 prints a sum. */
  averaged: boolean;
  /** The fewest measurements that the ESPF takes after an entry or a reopening. */
  leastStay: number;
  /** So many alarms in a row force a reopening, even without a conflict. */
  alarmsToReopen: number;
}

export const SWITCHING: Switching = {
  window: 5,
  kappa: 0.25,
  critical: 0.5,
  hysteresis: 0.1,
  averaged: true,
  leastStay: 20,
  alarmsToReopen: 10,
};

/** G eq. 20's Ŵ, from a window of NIS values with so many degrees of freedom each. */
export const widthProxy = (
  window: readonly number[],
  degrees: number,
  { kappa, averaged }: Pick<Switching, 'kappa' | 'averaged'>,
): number => -Math.expm1((-kappa * sum(window)) / degrees / (averaged ? window.length : 1));

/** G's Algorithm 1. It starts in the ESPF. */
export function adaptive<M extends Timed>(
  model: Model<M>,
  start: Ellipsoid,
  options: Partial<Switching> & Pick<EspfOptions, 'level'> = {},
): Filter<M> {
  const rule = { ...SWITCHING, ...options };
  const { critical, hysteresis, level } = rule;
  const degrees = model.sensorNoise.length;
  let window = new Array<number>(rule.window).fill(degrees);
  let alarms = 0;
  let stay = 0;
  let oneSigma = start;
  let inUkf = false;

  const windowWith = (nis: number): number[] => [...window.slice(1), nis];
  const proxyWith = (nis: number): number => widthProxy(windowWith(nis), degrees, rule);
  const alarming = (nis: number): boolean => proxyWith(nis) > critical + hysteresis;
  const insist = (nis: number): boolean => alarming(nis) && alarms + 1 >= rule.alarmsToReopen;

  return (measurement, seconds) => {
    // An alarming measurement is not absorbed here: the ESPF takes it from the same prior.
    const trial = inUkf ? ukf(model, oneSigma)(measurement, seconds) : undefined;
    const step: Step =
      trial && !alarming(trial.nis)
        ? trial
        : espf(model, oneSigma, { level, insist })(measurement, seconds);
    const { nis } = trial ?? step;
    const proxy = proxyWith(nis);

    stay = step.reopened || trial ? 0 : stay + 1;
    alarms = alarming(nis) && !step.reopened ? alarms + 1 : 0;
    inUkf = step === trial || (stay >= rule.leastStay && proxy < critical - hysteresis);
    window = windowWith(nis);
    oneSigma = step === trial ? step.estimate : inflate(step.estimate, 1 / SIGMAS.state);
    return { ...step, nis, proxy };
  };
}
