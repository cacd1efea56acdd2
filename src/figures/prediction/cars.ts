// Stopping distance = θ × speed + normal noise, with a vacuous prior and the normal log-loss.
import type { Interval } from '../../numerics/interval.ts';
import { normalCdf } from '../../numerics/normal.ts';
import { coverage } from '../../possibility/calibration.ts';
import { type DecisionLoss, robustAction, worstOver } from '../../possibility/decision.ts';
import type { Gaussian } from '../../possibility/gaussian.ts';
import { gaussianCut, slopeEvidence, tempered } from '../../possibility/regression.ts';
import { CARS, DISTANCES, SPEEDS } from '../regression/stopping-distances.ts';
import type { Values } from './parameters.ts';

const EVIDENCE = slopeEvidence(CARS);
const ROAD: Interval = [0, 1000];

export const slopePosterior = (w: number, noise: number): Gaussian =>
  tempered(EVIDENCE, w / (2 * noise ** 2));

/** A spare foot of road costs 1, and a foot too few costs `cost`. This is the mean over the noise. */
export const roadLoss =
  ({ speed, noise, cost }: Values): DecisionLoss =>
  (road, theta) => {
    const z = (road - theta * speed) / noise;
    const shortfall = Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI) - z * normalCdf(-z);
    return noise * (z + (1 + cost) * shortfall);
  };

export interface Stopping {
  mode: number;
  cut: Interval;
  /** The cut pushed through the model, at the new speed. */
  band: Interval;
  carsInBand: number;
  /** The road with the least worst-case loss over the cut, that loss, and the mode's own choice. */
  decision: { road: number; loss: number; roadAtMode: number } | null;
}

function decisionOn(cut: Interval, mode: number, loss: DecisionLoss): Stopping['decision'] {
  const road = robustAction(cut, loss, ROAD);
  return {
    road,
    loss: worstOver(cut, loss, road),
    roadAtMode: robustAction([mode, mode], loss, ROAD),
  };
}

export function stoppingOf(values: Values): Stopping {
  const posterior = slopePosterior(values.w, values.noise);
  const cut = gaussianCut(posterior, values.alpha);
  const bandAt = (speed: number): Interval => [cut[0] * speed, cut[1] * speed];
  return {
    mode: posterior.mean,
    cut,
    band: bandAt(values.speed),
    carsInBand: Math.round(CARS.length * coverage(DISTANCES, (i) => bandAt(SPEEDS[i]))),
    decision: values.decide ? decisionOn(cut, posterior.mean, roadLoss(values)) : null,
  };
}
