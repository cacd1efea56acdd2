import { range } from 'd3-array';
import type { Interval } from '../../numerics/interval.ts';
import type { Point } from '../../numerics/trace.ts';
import { judge, type Verdict } from '../../possibility/events.ts';
import { cutAt, summit, throughHeights } from '../../possibility/polyline.ts';
import type { Stage } from '../core/declaration.ts';
import { endsOf } from '../shared/event.ts';
import { PATH, type Values } from './parameters.ts';

export interface Cut {
  alpha: number;
  pieces: Interval[];
}

export interface Result extends Verdict {
  knots: Point[];
  /** Π − N (G eq. 16). */
  width: number;
  cut: Interval[];
  /** Empty unless it is asked for. */
  stack: Cut[];
}

const LEVELS = range(1, 20).map((i) => i / 20);

const stackOf = (knots: Point[], wanted: boolean): Cut[] =>
  wanted ? LEVELS.map((alpha) => ({ alpha, pieces: cutAt(knots, alpha) })) : [];

export function compute(values: Values, stage: Stage): Result {
  const knots = stage(throughHeights, values.heights, PATH);
  const highest = (interval: Interval): Point => summit(knots, [interval]) as Point;
  const verdict = judge(highest, endsOf(values), PATH, values.outside);
  return {
    ...verdict,
    width: verdict.possibility - verdict.necessity,
    knots,
    cut: cutAt(knots, values.alpha),
    stack: stage(stackOf, knots, values.stack),
  };
}
