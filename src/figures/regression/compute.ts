import type { Interval } from '../../numerics/interval.ts';
import { normalDraws } from '../../numerics/random.ts';
import type { Point } from '../../numerics/trace.ts';
import type { Gaussian } from '../../possibility/gaussian.ts';
import { fitLine, gaussianCut, type LineFit, solveLine } from '../../possibility/regression.ts';
import type { Values } from './parameters.ts';
import { CARS } from './stopping-distances.ts';
import { observe } from './truth.ts';

export const DESIGN = [0.3, 0.6, 0.9, 1.2, 1.5, 1.8, 2.1, 2.4];

export interface Result extends LineFit {
  points: readonly Point[];
  prior: Gaussian;
  cut: Interval;
  /** The height of the generalised Bayes density at the same mode. */
  peakDensity: number;
  /** The same answers, found by search. */
  solver: { mode: number; cut: Interval; logC: number };
}

function pointsOf(values: Values): readonly Point[] {
  if (values.source === 'cars') return CARS;
  if (values.source === 'own') return values.points.map(([x, y]) => [x, y]);
  const draw = normalDraws(values.seed);
  return DESIGN.map((x) => [x, observe(values, x, draw)]);
}

export function compute(values: Values): Result {
  const { w, alpha, mean, tau } = values;
  const points = pointsOf(values);
  const prior = { mean, precision: tau ** -2 };
  const fit = fitLine(points, prior, w);
  const solved = solveLine(points, prior, w);
  return {
    ...fit,
    points,
    prior,
    cut: gaussianCut(fit.posterior, alpha),
    peakDensity: Math.sqrt(fit.posterior.precision / (2 * Math.PI)),
    solver: { mode: solved.modeSet[0][0], cut: solved.cut(alpha)[0], logC: solved.logC },
  };
}
