// App. B's line, fitted to some rows and given two bands that are calibrated on others.
import { range } from 'd3-array';
import { randomNormal } from 'd3-random';
import type { Interval } from '../../numerics/interval.ts';
import { finish, type Job } from '../../numerics/job.ts';
import { uniformDraws } from '../../numerics/random.ts';
import type { Point } from '../../numerics/trace.ts';
import {
  type Calibration,
  calibrateStrength,
  conformalQuantile,
  coverage,
} from '../../possibility/calibration.ts';
import { fuse } from '../../possibility/gaussian.ts';
import { gaussianCut, slopeEvidence, tempered } from '../../possibility/regression.ts';
import { observe } from '../regression/truth.ts';

export type Design = Record<'target' | 'alpha' | 'held' | 'bend' | 'tau', number>;

// These choices are our own.
export const INPUTS: Interval = [0.3, 3];
const FITTED_ROWS = 20;
const PRIOR_PEAK = 1;
const TRUTH = { slope: 0.8, noise: 0.5 };
export const DECADES: Interval = [-5, 2];
const STRENGTHS = range(DECADES[0], DECADES[1] + 0.01, 0.25).map((power) => 10 ** power);

export interface Study {
  heldOut: Point[];
  calibration: Calibration;
  /** The slopes in the cut at the chosen w or, if none was found, at the weakest. */
  cut: Interval;
  /** The conformal band is the least-squares line, give or take this margin. It may be infinite. */
  margin: number;
  leastSquares: number;
}

export type Sampler = (count: number) => Point[];

export function samplerOf(bend: number, seed: number): Sampler {
  const uniform = uniformDraws(seed);
  const normal = randomNormal.source(uniform)();
  const truth = { ...TRUTH, bend };
  return (count) =>
    range(count).map(() => {
      const x = INPUTS[0] + (INPUTS[1] - INPUTS[0]) * uniform();
      return [x, observe(truth, x, normal)];
    });
}

const inWedge = (rows: Point[], [low, high]: Interval): number =>
  coverage(
    rows.map(([, y]) => y),
    (i) => [low * rows[i][0], high * rows[i][0]],
  );

const missOf = ([x, y]: Point, slope: number): number => Math.abs(y - slope * x);

export function study({ target, alpha, held, tau }: Design, sample: Sampler): Study {
  const evidence = slopeEvidence(sample(FITTED_ROWS));
  const heldOut = sample(held);
  const prior = { mean: PRIOR_PEAK, precision: tau ** -2 };
  const cutAt = (w: number): Interval => gaussianCut(fuse(prior, tempered(evidence, w)), alpha);
  const calibration = finish(
    calibrateStrength((w) => inWedge(heldOut, cutAt(w)), target, STRENGTHS),
  );
  return {
    heldOut,
    calibration,
    cut: cutAt(calibration.w ?? STRENGTHS[0]),
    margin: conformalQuantile(
      heldOut.map((row) => missOf(row, evidence.mean)),
      target,
    ),
    leastSquares: evidence.mean,
  };
}

/** How the two bands do on rows that neither has seen, over many whole studies. */
export interface Fresh {
  studies: number;
  /** The number of studies in which some w reached the target. */
  calibrated: number;
  /** Over those studies. Null if there were none. */
  cutCoverage: number | null;
  conformalCoverage: number;
}

export const FRESH_ROWS = 10;

export function* testing(design: Design, studies: number, seed: number): Job<Fresh> {
  const sample = samplerOf(design.bend, seed);
  let [calibrated, inCut, inConformal] = [0, 0, 0];
  for (let run = 0; run < studies; run++) {
    const { calibration, cut, margin, leastSquares } = study(design, sample);
    const fresh = sample(FRESH_ROWS);
    inConformal += fresh.filter((row) => missOf(row, leastSquares) <= margin).length;
    if (calibration.w !== null) {
      calibrated++;
      inCut += inWedge(fresh, cut);
    }
    yield run / studies;
  }
  return {
    studies,
    calibrated,
    cutCoverage: calibrated > 0 ? inCut / calibrated : null,
    conformalCoverage: inConformal / (studies * FRESH_ROWS),
  };
}
