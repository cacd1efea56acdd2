// B §6: choosing w so that the bands of a fit cover rows that it has not seen.
import { range as indices } from 'd3-array';
import { type Job, portion } from '../../numerics/job.ts';
import {
  type Calibration,
  calibrateStrength,
  conformalQuantile,
  coverage,
  splitRows,
} from '../../possibility/calibration.ts';
import { cutPoints } from '../../possibility/searched/cut-points.ts';
import { compile } from '../formula/compile.ts';
import { Unreadable } from '../numbers.ts';
import { banding } from './band.ts';
import { pick } from './rows.ts';
import { type Settings, type Study, studying } from './study.ts';

export interface Trial {
  alpha: number;
  /** The share of new rows that the band should cover. */
  target: number;
  /** The share of the rows to hold out. */
  heldOut: number;
  seed: number;
}

/** Its strengths are scaled to the whole table, so that w times the rows is as it was in the trial. */
export interface HeldOut extends Calibration {
  rows: { fitted: number; heldOut: number };
  /** The half-width of the split conformal band. Null if too few rows were held out. */
  conformal: number | null;
}

// Powers of ten either side of the guess.
const DECADES = 3;
const HALVINGS = 7;

export function* holdingOut(whole: Study, settings: Settings, trial: Trial): Job<HeldOut> {
  const split = splitRows(whole.rows.count, trial.heldOut, trial.seed);
  const [fitted, heldOut] = [pick(whole.rows, split.fitted), pick(whole.rows, split.heldOut)];
  if (fitted.count < 3 || heldOut.count < 3)
    throw new Unreadable('It takes at least three rows to fit, and three to hold out.');
  const sliders = whole.sliders;
  const { terrain, formulas } = yield* portion(studying(fitted, { ...settings, sliders }), 0, 0.1);
  const { model, loss, unknowns } = formulas;
  const observed = Array.from(heldOut.columns.get('y') as Float64Array);
  const share = fitted.count / whole.rows.count;

  function* coverageAt(w: number): Job<number> {
    const points = yield* portion(cutPoints(terrain, w / share, trial.alpha), 0, 0);
    const { low, high } = yield* portion(banding(model, unknowns, heldOut, points), 0, 0);
    return coverage(observed, (i) => [low[i], high[i]]);
  }

  // A band is as wide as the scatter when the whole table counts for about as much as one row does.
  const [best] = terrain.lossTroughs;
  const losses = compile(loss, unknowns, fitted.columns, fitted.count).each(best.point);
  const mean = best.value / fitted.count;
  const spread = losses.reduce((total, cell) => total + Math.abs(cell - mean), 0);
  const guess = 10 ** Math.round(-Math.log10(spread || 1));
  const strengths = indices(-2 * DECADES, 2 * DECADES + 1).map((k) => guess * 10 ** (k / 2));
  const search = calibrateStrength(coverageAt, trial.target, strengths, HALVINGS);
  const calibration = yield* portion(search, 0.1, 1);

  // The fit with the least loss owes nothing to the held-out rows, as the guarantee requires.
  const predicted = compile(model, unknowns, heldOut.columns, heldOut.count).each(best.point);
  const misses = observed.map((y, i) => Math.abs(y - predicted[i]));
  const conformal = conformalQuantile(
    misses.map((miss) => (miss >= 0 ? miss : Infinity)),
    trial.target,
  );
  return {
    ...calibration,
    rows: { fitted: fitted.count, heldOut: heldOut.count },
    conformal: Number.isFinite(conformal) ? conformal : null,
  };
}
