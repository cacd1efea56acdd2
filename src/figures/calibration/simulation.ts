import { type Job, portion } from '../../numerics/job.ts';
import type { Values } from './parameters.ts';
import { type Experiment, type Repeats, repeating } from './repeats.ts';
import { type Design, type Fresh, testing } from './study.ts';

export interface Plan {
  experiment: Experiment;
  /** Null unless it is a new observation that is to be covered. */
  design: Design | null;
  runs: number;
  seed: number;
}

export interface Simulation {
  plan: Plan;
  repeats: Repeats;
  fresh: Fresh | null;
}

export function planOf(values: Values): Plan {
  const { cover, dimensions, tosses, truth, target, alpha, held, bend, tau, runs, seed } = values;
  return {
    experiment: cover === 'coin' ? { type: 'coin', tosses, truth } : { type: 'mean', dimensions },
    design: cover === 'observation' ? { target, alpha, held, bend, tau } : null,
    runs,
    seed,
  };
}

// The share of the work that the repeats take, beside whole studies.
const QUICK = 0.02;

/** The repeats are always run, so that there is a picture of θ while the next one is computed. */
export function* simulating(plan: Plan): Job<Simulation> {
  const { experiment, design, runs, seed } = plan;
  const repeats = yield* portion(repeating(experiment, runs, seed), 0, design ? QUICK : 1);
  const fresh = design && (yield* portion(testing(design, runs, seed), QUICK, 1));
  return { plan, repeats, fresh };
}
