import { range } from 'd3-array';
import type { Interval } from '../../numerics/interval.ts';
import type { Point } from '../../numerics/trace.ts';
import { fuse, type Gaussian, informationAt } from '../../possibility/gaussian.ts';
import { BALANCED } from '../../possibility/imbalance.ts';
import { balancing, type Score, scoreOf } from '../../possibility/score.ts';
import type { Stage } from '../core/declaration.ts';
import type { Values } from './parameters.ts';

export const AXIS: Interval = [-3, 3];
export const THETAS = range(-60, 61).map((i) => i / 20);

export const PRIOR: Gaussian = { mean: -1.5, precision: 0.8 };
export const EVIDENCE: Gaussian = { mean: 1.5, precision: 0.8 };
const heightsOf = (f: Gaussian): number[] =>
  THETAS.map((theta) => Math.exp(-informationAt(f, theta)));
export const UPDATE = {
  prior: heightsOf(PRIOR),
  evidence: heightsOf(EVIDENCE),
  posterior: heightsOf(fuse(PRIOR, EVIDENCE)),
};

export interface Result {
  scoreOfA: number;
  scoreOfB: number;
  scoreOfProduct: number;
  /** S(ab) − S(a) − S(b), which A1.3 asks to be 0. */
  excess: number;
  addsUp: boolean;
  /** S at each possibility. */
  curve: Point[];
  /** At each θ, the function that balances the books when they are kept in S. */
  balanced: Point[];
}

const curvesOf = (score: Score): Pick<Result, 'curve' | 'balanced'> => ({
  // Crowded towards 0, where S is steep.
  curve: range(3, 61).map((i) => [(i / 60) ** 2, scoreOf(score, (i / 60) ** 2)]),
  balanced: balancing(score, UPDATE.prior, UPDATE.evidence).map((g, i) => [THETAS[i], g]),
});

export function compute({ bend, k, a, b }: Values, stage: Stage): Result {
  const [scoreOfA, scoreOfB, scoreOfProduct] = [a, b, a * b].map((x) => scoreOf({ bend, k }, x));
  const excess = scoreOfProduct - scoreOfA - scoreOfB;
  const addsUp = Math.abs(excess) < BALANCED;
  return { scoreOfA, scoreOfB, scoreOfProduct, excess, addsUp, ...stage(curvesOf, { bend, k }) };
}
