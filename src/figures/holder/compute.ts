import { ticks } from 'd3-array';
import type { Interval } from '../../numerics/interval.ts';
import type { Point } from '../../numerics/trace.ts';
import {
  cutVolumes,
  exponentOfConfidence,
  holderMean,
  meanVolume,
} from '../../possibility/holder.ts';
import { throughHeights } from '../../possibility/polyline.ts';
import type { Stage } from '../core/declaration.ts';
import type { Row } from '../core/parameters.ts';
import { exponentAt } from './axis.ts';
import type { Values } from './parameters.ts';

export const UNIT: Interval = [0, 1];
const PLACES = ticks(-1, 1, 100);

export interface Result {
  exponent: number;
  mean: number;
  /** The means at exponents −∞, 0, 1 and ∞. */
  landmarks: { minimum: number; geometric: number; average: number; maximum: number };
  /** The mean, against the exponent's place on the axis. */
  curve: Point[];
  /** The exponents of confidence 0 and 1. */
  reach: Interval;
  /** Of the cuts only. */
  entropy: number | null;
}

function meanOf(of: Values['of'], heights: Row): (exponent: number) => number {
  if (of === 'numbers') return (exponent) => holderMean(heights, exponent);
  const bands = cutVolumes(throughHeights(heights, UNIT));
  return (exponent) => meanVolume(bands, exponent);
}

function familyOf(of: Values['of'], heights: Row) {
  const mean = meanOf(of, heights);
  const [minimum, geometric, average, maximum] = [-Infinity, 0, 1, Infinity].map(mean);
  return {
    landmarks: { minimum, geometric, average, maximum },
    curve: PLACES.map((place): Point => [place, mean(exponentAt(place))]),
    entropy: of === 'cuts' ? Math.log(geometric) : null,
  };
}

export function compute(values: Values, stage: Stage): Result {
  const { of, by, confidence, epsilon } = values;
  const heights = of === 'cuts' ? values.pi : values.numbers;
  const exponent = by === 'exponent' ? values.exponent : exponentOfConfidence(confidence, epsilon);
  return {
    ...stage(familyOf, of, heights),
    exponent,
    mean: meanOf(of, heights)(exponent),
    reach: [exponentOfConfidence(0, epsilon), exponentOfConfidence(1, epsilon)],
  };
}
