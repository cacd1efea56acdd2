// A line through the origin, and bands checked on held-out rows.
import { checkNumber, SMALLEST } from '../numerics/checks.ts';
import type { Interval } from '../numerics/interval.ts';
import { finish } from '../numerics/job.ts';
import type { Point } from '../numerics/trace.ts';
import * as calibration from '../possibility/calibration.ts';
import { informationAt } from '../possibility/gaussian.ts';
import { fitLine, gaussianCut } from '../possibility/regression.ts';
import type { Numbers } from './checks.ts';
import * as checked from './checks.ts';

export interface SlopeInput {
  x: Numbers;
  y: Numbers;
  /** A Gaussian shape. Without it, the prior is vacuous. */
  prior?: { type?: 'gaussian'; mean: number; sd: number };
  /** The strength of the evidence, above 0. It is 1 by default. */
  w?: number;
}

export interface SlopeFit {
  /** The posterior is the Gaussian shape with this mode and sd. */
  mode: number;
  sd: number;
  leastSquares: number;
  logC: number;
  at(theta: number): number;
  /** A list of one interval, as `posterior` gives. */
  cut(alpha: number): Interval[];
}

function shapeOf(prior: SlopeInput['prior']): { mean: number; precision: number } {
  if (prior === undefined) return { mean: 0, precision: 0 };
  checked.checkFields('prior', prior, ['type', 'mean', 'sd']);
  checkNumber('prior.mean', prior.mean);
  checkNumber('prior.sd', prior.sd, SMALLEST);
  return { mean: prior.mean, precision: prior.sd ** -2 };
}

/** The posterior of θ in y = θx under the squared loss, in closed form. */
export function fitSlope(input: SlopeInput): SlopeFit {
  checked.checkFields('The input of fitSlope', input, ['x', 'y', 'prior', 'w']);
  const { w = 1 } = input;
  const x = checked.numbers('x', input.x);
  const y = checked.numbers('y', input.y, x.length);
  checkNumber('w', w, SMALLEST);
  if (x.every((each) => Math.abs(each) < SMALLEST)) {
    throw new RangeError(
      'x is 0 throughout, and so says nothing of a slope. Some x must not be 0.',
    );
  }
  const points = x.map((each, i): Point => [each, y[i]]);
  const { posterior, leastSquares, logC } = fitLine(points, shapeOf(input.prior), w);
  return {
    mode: posterior.mean,
    sd: posterior.precision ** -0.5,
    leastSquares,
    logC,
    at(theta) {
      checkNumber('theta', theta, -Infinity, Infinity);
      return Math.exp(-informationAt(posterior, theta));
    },
    cut(alpha) {
      checkNumber('alpha', alpha, 0, 1);
      return [gaussianCut(posterior, alpha)];
    },
  };
}

export interface StrengthSearch {
  /** The share of held-out rows that lie in their bands at a strength. */
  coverageAt(w: number): number;
  target: number;
  /** The strengths to try first: above 0, and rising. */
  strengths: Numbers;
}

/** The greatest strength found whose bands reach a target coverage. */
export function calibrateStrength(input: StrengthSearch): calibration.Calibration {
  checked.checkFields('The input of calibrateStrength', input, [
    'coverageAt',
    'target',
    'strengths',
  ]);
  checked.checkFunction('coverageAt', input.coverageAt, '(w) => share');
  checkNumber('target', input.target, 0, 1);
  const strengths = checked.numbers('strengths', input.strengths, undefined, SMALLEST);
  const fall = strengths.findIndex((w, i) => w <= strengths[i - 1]);
  if (fall >= 0) {
    throw new RangeError(
      `strengths must rise, but ${strengths[fall]} follows ${strengths[fall - 1]}. Sort them.`,
    );
  }
  const coverageAt = (w: number): number => {
    const share = input.coverageAt(w);
    checkNumber(`coverageAt(${w})`, share, 0, 1);
    return share;
  };
  return finish(calibration.calibrateStrength(coverageAt, input.target, strengths));
}

/**
 * Split conformal prediction: a new row, exchangeable with the held-out ones, scores at most this
 * with chance at least `target`. It is Infinity when there are too few rows to promise that much.
 */
export function conformalQuantile(scores: Numbers, target: number): number {
  const copy = checked.numbers('scores', scores);
  checkNumber('target', target, 0, 1);
  return calibration.conformalQuantile(copy, target);
}
