import { supMin, supProduct } from '../../filtering/convolution.ts';
import { gaussianEntropy } from '../../filtering/entropy.ts';
import { gated, gateOf, type Summary } from '../../filtering/gate.ts';
import type { Interval } from '../../numerics/interval.ts';
import { fuse, type Gaussian } from '../../possibility/gaussian.ts';
import type { Values } from './parameters.ts';

export interface Cycle {
  forecast: Summary;
  updated: Summary;
}

/** One step on the line, by the chosen rules and by Kalman's. */
export interface Result extends Cycle {
  kalman: Cycle;
  gate: Interval | null;
  /** Whether the two updated curves are the same. */
  agrees: boolean;
}

const summaryOf = (mean: number, variance: number): Summary => ({
  mean,
  variance,
  entropy: gaussianEntropy(1, Math.log(variance)),
});

const summarised = ({ mean, precision }: Gaussian): Summary => summaryOf(mean, 1 / precision);

function kalmanCycle({ sd, noise, sensor, y }: Values): Cycle {
  const variance = sd ** 2 + noise ** 2;
  const gain = variance / (variance + sensor ** 2);
  return { forecast: summaryOf(0, variance), updated: summaryOf(gain * y, (1 - gain) * variance) };
}

export function compute(values: Values): Result {
  const bell = (mean: number, sd: number): Gaussian => ({ mean, precision: sd ** -2 });
  const convolve = values.predict === 'minimum' ? supMin : supProduct;
  const forecast = convolve(bell(0, values.sd), bell(0, values.noise));
  const reading = bell(values.y, values.sensor);
  const gate = values.update === 'gate' ? gateOf(forecast, reading, values.r) : null;
  const updated = gate ? gated(forecast, gate) : summarised(fuse(forecast, reading));
  const kalman = kalmanCycle(values);
  const agrees = !gate && Math.abs(updated.variance / kalman.updated.variance - 1) < 1e-9;
  return { forecast: summarised(forecast), updated, kalman, gate, agrees };
}
