import { max, maxIndex, minIndex, range } from 'd3-array';
import { rescaled } from '../../possibility/fusion.ts';
import { informationAt } from '../../possibility/gaussian.ts';
import { normalised } from '../../possibility/imbalance.ts';
import type { Values } from './parameters.ts';

export const THETAS = range(-60, 61).map((i) => i / 20);

const LOSSES: Record<Values['loss'], (miss: number) => number> = {
  squared: (miss) => miss ** 2,
  absolute: Math.abs,
  cauchy: (miss) => Math.log1p((2 * miss) ** 2),
};

export interface Result {
  thetas: number[];
  prior: number[];
  priorInformation: number[];
  /** The information in the prior and the evidence together. */
  inputInformation: number[];
  /** −log c. */
  conflict: number;
  /** At each θ, its loss less that of the anchor, which is the best fit. */
  differences: number[];
  byConservation: number[];
  byAxioms: number[];
  /** The greatest difference between the two. */
  gap: number;
  mode: number;
}

export function compute({ loss, w, unit, mean, sd, y }: Values): Result {
  const losses = THETAS.map((theta) => unit * LOSSES[loss](theta - y));
  const priorInformation = THETAS.map((at) => informationAt({ mean, precision: sd ** -2 }, at));
  const prior = priorInformation.map((nats) => Math.exp(-nats));

  // View 1, B eq. 6 with Δ = 0: what goes in, less the part that leaves as c.
  const inputInformation = normalised(losses).map((each, i) => priorInformation[i] + w * each);
  const conflict = Math.min(...inputInformation);
  const byConservation = inputInformation.map((nats) => Math.exp(conflict - nats));

  // View 2, B App. E: the odds of each θ against an anchor are Φ(Δ, t) = exp(−wΔ) t.
  const anchor = minIndex(losses);
  const differences = losses.map((each) => each - losses[anchor]);
  const odds = differences.map((each, i) => Math.exp(-w * each) * (prior[i] / prior[anchor]));
  const byAxioms = rescaled(odds);

  return {
    thetas: THETAS,
    prior,
    priorInformation,
    inputInformation,
    conflict,
    differences,
    byConservation,
    byAxioms,
    gap: max(byAxioms, (height, i) => Math.abs(height - byConservation[i])) as number,
    mode: THETAS[maxIndex(byConservation)],
  };
}
