import { pairs, range } from 'd3-array';
import type { Interval } from '../../numerics/interval.ts';
import type { Point } from '../../numerics/trace.ts';
import { type Expectations, expectations } from '../../possibility/expectation.ts';
import {
  areaOf,
  asTrapezoid,
  intersect,
  type Nest,
  type Trapezoid,
} from '../../possibility/trapezoids.ts';
import { printedWidths, totalVariationWidth } from '../../possibility/width.ts';
import type { Stage } from '../core/declaration.ts';
import type { Row } from '../core/parameters.ts';
import type { Values } from './parameters.ts';
import { PAYOFFS } from './payoffs.ts';

export const UNIT: Interval = [0, 1];

/** What is known after so many observations. */
export interface Step extends Expectations {
  /** The height of the minimum, before it was rescaled to 1. */
  consistency: number;
  outline: Point[];
  /** π itself, where it is an unclipped symmetric trapezoid. */
  trapezoid: Trapezoid | null;
  /** Null where a formula does not apply. */
  widths: Record<Values['width'], number | null>;
  area: number;
  totalVariationWidth: number;
  cutsAreNested: boolean;
  /** |upper − Lebesgue| */
  gap: number | null;
}

export interface Result {
  /** From step 0, before any observation. Null under total conflict. */
  steps: (Step | null)[];
  /** f at the true state. */
  target: number;
}

function widthsOf(nest: Nest, area: number, k: number): Step['widths'] {
  // G eq. 35 sets the width of total ignorance by itself.
  if (k === 0) return { table: area, middle: area, kernel: area, area };
  const printed = printedWidths(nest);
  return {
    table: printed?.eq38Right ?? null,
    middle: printed?.eq38Middle ?? null,
    kernel: printed?.eq37 ?? null,
    area,
  };
}

function stepsOf(observations: readonly Row[], f: Values['f']): Result['steps'] {
  const trapezoids = observations.map(([a, b, delta]) => ({ a, b, delta }));
  return range(observations.length + 1).map((k) => {
    const nest = intersect(trapezoids.slice(0, k), UNIT);
    if (!nest) return null;
    const cuts = nest.levels.map(nest.cut);
    const side = (end: 0 | 1): Point[] => cuts.map((cut, i) => [cut[end], nest.levels[i]]);
    const area = areaOf(nest);
    const { lower, upper, lebesgue } = expectations(nest, PAYOFFS[f]);
    return {
      consistency: nest.consistency,
      outline: [...side(0), ...side(1).reverse()],
      trapezoid: asTrapezoid(nest),
      widths: widthsOf(nest, area, k),
      area,
      totalVariationWidth: totalVariationWidth(nest),
      // A cut's upper end is held at or above its lower one, which can cost it a last bit.
      cutsAreNested: pairs(cuts).every(
        ([low, high]) => low[0] <= high[0] && high[1] <= low[1] + 1e-12,
      ),
      lower,
      upper,
      lebesgue,
      gap: lebesgue === null ? null : Math.abs(upper - lebesgue),
    };
  });
}

export const compute = ({ observations, f, truth }: Values, stage: Stage): Result => ({
  steps: stage(stepsOf, observations, f),
  target: PAYOFFS[f].at(truth),
});
