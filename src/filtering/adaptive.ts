import { mean } from 'd3-array';
import { type Ellipsoid, inflate } from './ellipsoid.ts';
import { SIGMAS } from './espf.ts';
import { espf, type Filter, type Step, ukf } from './filters.ts';
import type { Model, Timed } from './model.ts';

const WINDOW = 5;
const KAPPA = 0.25;
const CRITICAL_WIDTH = 0.5;
const HYSTERESIS = 0.1;
const LEAST_STAY = 20;
const ALARMS_TO_REOPEN = 10;

/** G's Algorithm 1, with eq. 20's NIS averaged over its window. It starts in the ESPF. */
export function adaptive<M extends Timed>(model: Model<M>, start: Ellipsoid): Filter<M> {
  const degrees = model.sensorNoise.length;
  let window = new Array<number>(WINDOW).fill(degrees);
  let alarms = 0;
  let stay = 0;
  let oneSigma = start;

  const windowWith = (nis: number): number[] => [...window.slice(1), nis];
  const proxyWith = (nis: number): number =>
    1 - Math.exp((-KAPPA * (mean(windowWith(nis)) ?? 0)) / degrees);
  const alarming = (nis: number): boolean => proxyWith(nis) > CRITICAL_WIDTH + HYSTERESIS;
  const insist = (nis: number): boolean => alarming(nis) && alarms + 1 >= ALARMS_TO_REOPEN;

  let inUkf = false;

  return (measurement, seconds) => {
    // An alarming measurement is not absorbed here: the ESPF takes it from the same prior.
    const trial = inUkf ? ukf(model, oneSigma)(measurement, seconds) : undefined;
    const step: Step =
      trial && !alarming(trial.nis) ? trial : espf(model, oneSigma, insist)(measurement, seconds);
    const { nis } = trial ?? step;

    stay = step.reopened || trial ? 0 : stay + 1;
    alarms = alarming(nis) && !step.reopened ? alarms + 1 : 0;
    inUkf = step === trial || (stay >= LEAST_STAY && proxyWith(nis) < CRITICAL_WIDTH - HYSTERESIS);
    window = windowWith(nis);
    oneSigma = step === trial ? step.estimate : inflate(step.estimate, 1 / SIGMAS.state);
    return step;
  };
}
