// One experiment on θ, repeated with a known truth. The prior is vacuous and the model is right.
import { range, sum } from 'd3-array';
import { randomBinomial } from 'd3-random';
import type { Job } from '../../numerics/job.ts';
import { normalDraws, uniformDraws } from '../../numerics/random.ts';
import { binomialOutcomes } from '../../possibility/validification.ts';

export type Experiment =
  { type: 'mean'; dimensions: number } | { type: 'coin'; tosses: number; truth: number };

/** How many of the repeats are drawn. */
export const SHOWN = 30;

export interface Repeats {
  experiment: Experiment;
  /** −log of the truth's relative likelihood in each repeat, in rising order. */
  deficits: ArrayLike<number>;
  /** The first few outcomes: a count of heads, or the estimate's signed distance from the truth. */
  outcomes: number[];
}

type Trial = () => { outcome: number; deficit: number };

function trialOf(experiment: Experiment, seed: number): Trial {
  if (experiment.type === 'coin') {
    const { tosses, truth } = experiment;
    const table = binomialOutcomes(tosses, truth);
    const toss = randomBinomial.source(uniformDraws(seed))(tosses, truth);
    return () => {
      const outcome = toss();
      return { outcome, deficit: table[outcome].deficit };
    };
  }
  const draw = normalDraws(seed);
  return () => {
    const errors = range(experiment.dimensions).map(() => draw());
    const squares = sum(errors, (error) => error * error);
    // Six decimals keep the stored opening light, and are far finer than the sampling error.
    const deficit = Number((squares / 2).toFixed(6));
    return { outcome: Math.sign(errors[0]) * Math.sqrt(2 * deficit), deficit };
  };
}

export function* repeating(experiment: Experiment, runs: number, seed: number): Job<Repeats> {
  const trial = trialOf(experiment, seed);
  // A typed array crosses from the worker as one block.
  const deficits = new Float64Array(runs);
  const outcomes: number[] = [];
  for (let run = 0; run < runs; run++) {
    const { outcome, deficit } = trial();
    deficits[run] = deficit;
    if (run < SHOWN) outcomes.push(outcome);
    yield run / runs;
  }
  return { experiment, deficits: deficits.sort(), outcomes };
}
