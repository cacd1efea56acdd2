import { equal } from '../../numerics/equal.ts';
import { rawBinomialCoverage, rawNormalCoverage } from '../../possibility/validification.ts';
import type { Stage } from '../core/declaration.ts';
import { type Cuts, cutsOf } from './cuts.ts';
import type { Values } from './parameters.ts';
import type { Experiment } from './repeats.ts';
import { planOf, type Simulation } from './simulation.ts';
import { type Fresh, type Study, samplerOf, study } from './study.ts';

export interface OfTheta {
  covered: 'theta';
  experiment: Experiment;
  runs: number;
  raw: Cuts;
  validified: Cuts;
  /** What the raw cut's coverage would be with no sampling error. */
  exactRawCoverage: number;
}

export interface OfObservation extends Study {
  covered: 'observation';
  /** Null until the simulation for these settings is finished. */
  fresh: Fresh | null;
}

export type Result = OfTheta | OfObservation;

export function compute(
  values: Values,
  stage: Stage,
  { plan, repeats, fresh }: Simulation,
): Result {
  const { alpha, w, seed } = values;
  const wanted = planOf(values);
  if (wanted.design) {
    const first = study(wanted.design, samplerOf(values.bend, seed));
    return { covered: 'observation', ...first, fresh: equal(plan, wanted) ? fresh : null };
  }
  const { experiment } = repeats;
  return {
    covered: 'theta',
    experiment,
    runs: plan.runs,
    ...stage(cutsOf, repeats, alpha, w, stage),
    exactRawCoverage:
      experiment.type === 'coin'
        ? rawBinomialCoverage(alpha, w, experiment.tosses, experiment.truth)
        : rawNormalCoverage(alpha, w, experiment.dimensions),
  };
}
