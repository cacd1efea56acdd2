import { SMALLEST } from '../../numerics/checks.ts';
import type { Interval } from '../../numerics/interval.ts';
import { floorsBelow, minimum, survey } from '../../numerics/landscape.ts';
import { type Piecewise, restrict } from '../../numerics/piecewise.ts';
import { type Point, trace } from '../../numerics/trace.ts';
import { additivePosterior } from '../../possibility/additive.ts';
import { priorInformation } from '../../possibility/priors.ts';
import { type Evidence, type Update, update, weighEvidence } from '../../possibility/update.ts';
import type { Stage } from '../core/declaration.ts';
import { heightOf } from './heights.ts';
import { lossOf, priorOf } from './model.ts';
import { rangeOf, type Values } from './parameters.ts';

type Lines = Point[][];

/** A function as it is drawn, with where it is most possible. */
interface Drawn {
  lines: Lines;
  peaks: Interval[];
}

export interface Result {
  modeSet: Interval[];
  logC: number;
  cut: Interval[];
  prior: Drawn;
  evidence: Drawn;
  product: Lines;
  posterior: Lines;
  /** A close-up of a peak too narrow to see. */
  needle: { window: Interval; lines: Lines } | null;
  /** Null unless it was asked for and exists. */
  additive: { peakDensity: number; probabilityOfCut: number; lines: Lines } | null;
}

// A peak is a needle when, at this possibility, it spans less than this share of the range.
const NEEDLE = { foot: 0.01, share: 0.015 };
// Three digits are shown, and every further two cost three times the work.
const AREA_TOLERANCE = 1e-6;

const cornersOf = (...functions: Piecewise[]): number[] =>
  functions
    .flat()
    .flatMap((piece) => Array.from(piece.corners ?? []))
    .sort((a, b) => a - b);

function drawPrior(prior: Piecewise, range: Interval, log: boolean): Drawn {
  const landscape = survey(restrict(prior, range));
  return {
    lines: trace(landscape, range, (value) => heightOf(value, log), cornersOf(prior)),
    peaks: floorsBelow(landscape, minimum(landscape)),
  };
}

function drawEvidence(
  { landscape, domain, loss, least }: Evidence,
  w: number,
  log: boolean,
): Drawn {
  const information = (value: number): number =>
    w && (value === Infinity ? value : w * (value - least));
  return {
    lines: trace(landscape, domain, (value) => heightOf(information(value), log), cornersOf(loss)),
    peaks: floorsBelow(landscape, least),
  };
}

function needleWindow({ modeSet, cut }: Update, [left, right]: Interval): Interval | null {
  const foot = cut(NEEDLE.foot).find(([, to]) => to >= modeSet[0][0]);
  const width = foot ? foot[1] - foot[0] : 0;
  if (!foot || width < SMALLEST || width > NEEDLE.share * (right - left)) return null;
  return [foot[0] - width / 4, foot[1] + width / 4];
}

export function compute(values: Values, stage: Stage): Result {
  const { w, alpha, log } = values;
  const range = rangeOf(values);
  const prior = stage(priorInformation, priorOf(values));
  const evidence = stage(weighEvidence, lossOf(values), range);
  const updated = stage(update, prior, evidence, w);
  const { modeSet, logC, landscape } = updated;
  const conflict = modeSet.length === 0;
  const cut = conflict ? [] : updated.cut(alpha);

  const corners = cornersOf(prior, evidence.loss);
  const draw = (window: Interval, shift: number, asLog: boolean): Lines =>
    conflict ? [] : trace(landscape, window, (value) => heightOf(value + shift, asLog), corners);
  const posterior = draw(range, logC, log);
  const window = needleWindow(updated, range);
  const additive = values.additive ? additivePosterior(updated, AREA_TOLERANCE) : null;

  return {
    modeSet,
    logC,
    cut,
    prior: stage(drawPrior, prior, range, log),
    evidence: stage(drawEvidence, evidence, w, log),
    product: draw(range, 0, log),
    posterior,
    needle: window && { window, lines: draw(window, logC, false) },
    additive: additive && {
      peakDensity: additive.peakDensity,
      // Only the sentence asks, and not at every step of a drag.
      get probabilityOfCut() {
        return additive.probabilityOf(cut);
      },
      lines: log ? draw(range, logC, false) : posterior,
    },
  };
}
