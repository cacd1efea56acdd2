import { range } from 'd3-array';
import type { Interval } from '../../numerics/interval.ts';
import type { Point } from '../../numerics/trace.ts';
import { judge, singlePeaked, type Verdict } from '../../possibility/events.ts';
import {
  CAUCHY,
  chanceOf,
  evenMixture,
  LAPLACE,
  type Law,
  NORMAL,
  scaledDensity,
  stretched,
  tailPossibility,
} from '../../possibility/transform.ts';
import type { Stage } from '../core/declaration.ts';
import { endsOf } from '../shared/event.ts';
import { AXIS, type Values } from './parameters.ts';

export interface Method extends Verdict {
  curve: Point[];
  /** Whether N ≤ P ≤ Π. */
  holds: boolean;
}

export interface Result {
  probability: number;
  scaled: Method;
  duboisPrade: Method;
}

const LAWS: Record<Values['law'], Law> = {
  cauchy: CAUCHY,
  normal: NORMAL,
  laplace: LAPLACE,
  spike: evenMixture(stretched(NORMAL, 0.3), stretched(NORMAL, 2)),
};

const LINE: Interval = [-Infinity, Infinity];
const ROUND_OFF = 1e-12;
// Crowded toward the peak.
const XS = range(-70, 71).map((i) => (AXIS[1] * i * Math.abs(i)) / 70 ** 2);

function bothWays(name: Values['law'], scale: number) {
  const law = stretched(LAWS[name], scale);
  const ways = [scaledDensity, tailPossibility].map((height) => ({
    highest: singlePeaked(0, (x) => height(law, x)),
    curve: XS.map((x): Point => [x, height(law, x)]),
  }));
  return { law, ways };
}

export function compute(values: Values, stage: Stage): Result {
  const { law, ways } = stage(bothWays, values.law, values.scale);
  const within = chanceOf(law, endsOf(values));
  const probability = values.outside ? 1 - within : within;
  const [scaled, duboisPrade] = ways.map(({ highest, curve }): Method => {
    const verdict = judge(highest, endsOf(values), LINE, values.outside);
    const excess = Math.max(verdict.necessity - probability, probability - verdict.possibility);
    return { ...verdict, curve, holds: excess <= ROUND_OFF };
  });
  return { probability, scaled, duboisPrade };
}
