import type { Interval } from '../../numerics/interval.ts';
import type { Point } from '../../numerics/trace.ts';
import { fuse, type Gaussian } from '../../possibility/gaussian.ts';
import { gaussianCut, logConsistency, tempered } from '../../possibility/regression.ts';
import type { Stage } from '../core/declaration.ts';
import { climbFrom } from './climb.ts';
import type { Values } from './parameters.ts';

export interface Result {
  /** (β, w), as far as the climb has come. */
  strengths: Point;
  /** β / w */
  lambda: number;
  prior: Gaussian;
  evidence: Gaussian;
  posterior: Gaussian;
  cut: Interval;
  logC: number;
  /** The whole climb. It is a single point if no step raises c. */
  path: Point[];
  /** How many points of the path lie behind. */
  climbed: number;
}

export function compute(values: Values, stage: Stage): Result {
  // R = (θ − mean)² / 2 and ℓ − m = (θ − best)² / 2.
  const [penalty, loss] = [values.mean, values.best].map((mean) => ({ mean, precision: 1 }));
  const path = stage(climbFrom, [values.beta, values.w] as const, penalty, loss);
  const climbed = Math.round(values.climb * (path.length - 1));
  const [beta, w] = path[climbed];
  const [prior, evidence] = [tempered(penalty, beta), tempered(loss, w)];
  const posterior = fuse(prior, evidence);
  return {
    strengths: [beta, w],
    lambda: beta / w,
    prior,
    evidence,
    posterior,
    cut: gaussianCut(posterior, values.alpha),
    logC: logConsistency(prior, evidence),
    path,
    climbed,
  };
}
