import { max, maxIndex, minIndex, range } from 'd3-array';
import { rescaled } from '../../possibility/fusion.ts';
import { informationAt } from '../../possibility/gaussian.ts';
import { normalised } from '../../possibility/imbalance.ts';
import type { Values } from './parameters.ts';

export const THETAS = range(-60, 61).map((i) => i / 20);

const LOSSES: Record<Values['loss'], (miss: number) => number> = {
  squared: (miss) => miss ** 2,
  absolute: Math.abs,
  cauchy: (miss) => Math.log1p((8 * miss) ** 2),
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
  /** At each θ, against the anchor. */
  priorOdds: number[];
  greatestOdds: number;
  byConservation: number[];
  byAxioms: number[];
  /** The greatest difference between the two. */
  gap: number;
  mode: number;
  /** The index of the θ at which the arithmetic is set out. */
  probe: number;
}

export function compute({ loss, w, unit, mean, sd, y, theta }: Values): Result {
  const losses = THETAS.map((at) => unit * LOSSES[loss](at - y));
  const priorInformation = THETAS.map((at) => informationAt({ mean, precision: sd ** -2 }, at));
  const prior = priorInformation.map((nats) => Math.exp(-nats));

  // View 1, B eq. 6 with Δ = 0: what goes in, less the part that leaves as c.
  const inputInformation = normalised(losses).map((each, i) => priorInformation[i] + w * each);
  const conflict = Math.min(...inputInformation);
  const byConservation = inputInformation.map((nats) => Math.exp(conflict - nats));

  // View 2, B App. E: the odds of each θ against an anchor are Φ(Δ, t) = exp(−wΔ) t.
  const anchor = minIndex(losses);
  const differences = losses.map((each) => each - losses[anchor]);
  const priorOdds = prior.map((height) => height / prior[anchor]);
  const odds = differences.map((each, i) => Math.exp(-w * each) * priorOdds[i]);
  const byAxioms = rescaled(odds);

  return {
    thetas: THETAS,
    prior,
    priorInformation,
    inputInformation,
    conflict,
    differences,
    priorOdds,
    greatestOdds: Math.max(...odds),
    byConservation,
    byAxioms,
    gap: max(byAxioms, (height, i) => Math.abs(height - byConservation[i])) as number,
    mode: THETAS[maxIndex(byConservation)],
    probe: minIndex(THETAS, (at) => Math.abs(at - theta)),
  };
}
