// The raw and the validified cut in each repeat, and how often each holds the truth.
import { bisector, range } from 'd3-array';
import type { Interval } from '../../numerics/interval.ts';
import { boundary } from '../../numerics/search.ts';
import type { Point } from '../../numerics/trace.ts';
import {
  type BinomialOutcome,
  binomialOutcomes,
  validifiedNormal,
} from '../../possibility/validification.ts';
import type { Stage } from '../core/declaration.ts';
import type { Experiment, Repeats } from './repeats.ts';

export interface Cuts {
  /** The share of all repeats in which the cut held the truth. */
  coverage: number;
  /** That share at every level. */
  curve: Point[];
  /** The cuts of the first few repeats. */
  first: { pieces: Interval[]; covers: boolean }[];
}

/** The height of a contour at the truth, from the truth's deficit. */
type Contour = (deficit: number) => number;

const rawContour =
  (w: number): Contour =>
  (deficit) =>
    Math.exp(-w * deficit);

function validContour(experiment: Experiment): Contour {
  if (experiment.type === 'mean')
    return (deficit) => validifiedNormal(deficit, experiment.dimensions);
  const table = binomialOutcomes(experiment.tosses, experiment.truth);
  const heights = new Map(table.map(({ deficit, validified }) => [deficit, validified]));
  return (deficit) => heights.get(deficit) as number;
}

// A contour falls as the deficit rises, so the repeats that a cut covers come first.
const shareCovered = (deficits: ArrayLike<number>, contour: Contour, alpha: number): number =>
  bisector((deficit: number) => -contour(deficit)).right(deficits, -alpha) / deficits.length;

const LEVELS = range(101).map((i) => i / 100);
const curveOf = (deficits: ArrayLike<number>, contour: Contour): Point[] =>
  LEVELS.map((alpha) => [alpha, shareCovered(deficits, contour, alpha)]);
// A stage is cached by its function, so each kind has its own.
const rawCurve = ({ deficits }: Repeats, w: number): Point[] => curveOf(deficits, rawContour(w));
const validCurve = ({ deficits }: Repeats, contour: Contour): Point[] => curveOf(deficits, contour);

// A validified cut of a coin may come in pieces, so it is drawn from a grid finer than the screen.
const BIASES = range(401).map((i) => i / 400);
const tabulate = (tosses: number): BinomialOutcome[][] =>
  BIASES.map((theta) => binomialOutcomes(tosses, theta));

function piecesWhere(inside: (index: number) => boolean): Interval[] {
  const pieces: [number, number][] = [];
  BIASES.forEach((theta, i) => {
    if (!inside(i)) return;
    if (i > 0 && inside(i - 1)) pieces[pieces.length - 1][1] = theta;
    else pieces.push([theta, theta]);
  });
  return pieces;
}

const FAR = 1000;

export function cutsOf(
  repeats: Repeats,
  alpha: number,
  w: number,
  stage: Stage,
): Record<'raw' | 'validified', Cuts> {
  const { experiment, deficits, outcomes } = repeats;

  function firstCuts(
    contour: Contour,
    heightOf: (outcome: BinomialOutcome) => number,
  ): Cuts['first'] {
    if (experiment.type === 'mean') {
      // The cut is a ball. This is its slice along the line through the truth and the estimate.
      const radius = boundary((distance) => contour(distance ** 2 / 2) >= alpha, 0, FAR);
      return outcomes.map((at) => ({
        pieces: [[at - radius, at + radius]],
        covers: Math.abs(at) <= radius,
      }));
    }
    const table = stage(tabulate, experiment.tosses);
    const atTruth = stage(binomialOutcomes, experiment.tosses, experiment.truth);
    const cuts = new Map(
      [...new Set(outcomes)].map((heads) => [
        heads,
        piecesWhere((i) => heightOf(table[i][heads]) >= alpha),
      ]),
    );
    return outcomes.map((heads) => ({
      pieces: cuts.get(heads) ?? [],
      covers: heightOf(atTruth[heads]) >= alpha,
    }));
  }

  const [raw, valid] = [rawContour(w), stage(validContour, experiment)];
  return {
    raw: {
      coverage: shareCovered(deficits, raw, alpha),
      curve: stage(rawCurve, repeats, w),
      first: firstCuts(raw, ({ deficit }) => raw(deficit)),
    },
    validified: {
      coverage: shareCovered(deficits, valid, alpha),
      curve: stage(validCurve, repeats, valid),
      first: firstCuts(valid, ({ validified }) => validified),
    },
  };
}
