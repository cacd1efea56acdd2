// The prior and the evidence, and what they settle before time starts.
import { pairs, range, sort, ticks } from 'd3-array';
import type { Interval } from '../../numerics/interval.ts';
import { benchmarkOf, credibilities } from '../../possibility/flow.ts';
import { stack, tailsOf } from '../../possibility/layers.ts';
import { type Plateau, plateauAt, plateauOutline } from '../../possibility/plateau.ts';
import type { Row } from '../core/parameters.ts';

export const UNIT: Interval = [0, 1];
export const PRIOR: Plateau = { a: 0.3, b: 0.4, delta: 0.3, floor: 0 };
const HALF_TOP = 0.04;
const GRID = ticks(0, 1, 100);

export interface Field {
  xs: Row;
  prior: Row;
  kappa: Row;
  credible: Row;
  benchmark: number;
}

export function fieldOnPoints(prior: Row, kappa: Row): Field {
  const credible = credibilities(prior, kappa);
  return {
    xs: range(prior.length),
    prior,
    kappa,
    credible,
    benchmark: benchmarkOf(prior, credible),
  };
}

export const evidenceOf = (centre: number, ramp: number, floor: number): Plateau => ({
  a: Math.max(0, centre - HALF_TOP),
  b: Math.min(1, centre + HALF_TOP),
  delta: ramp,
  floor,
});

/** The same states, and those between them where a function that runs straight changes sign. */
function withZeros(xs: Row, f: (x: number) => number): number[] {
  const zeros = pairs(xs).flatMap(([from, to]) =>
    f(from) * f(to) < 0 ? from + ((to - from) * f(from)) / (f(from) - f(to)) : [],
  );
  return sort(new Set([...xs, ...zeros]));
}

export function fieldOnLine(evidence: Plateau): Field {
  const prior = (x: number): number => plateauAt(PRIOR, x);
  const kappa = (x: number): number => plateauAt(evidence, x);
  const at = (xs: Row) => {
    const heights = { prior: xs.map(prior), kappa: xs.map(kappa) };
    return { xs, ...heights, credible: credibilities(heights.prior, heights.kappa) };
  };
  // All three run straight between these corners, so the benchmark needs no grid.
  const bends = [PRIOR, evidence].flatMap((each) => plateauOutline(each, UNIT).map(([x]) => x));
  const corners = withZeros(sort(bends), (x) => prior(x) - kappa(x));
  const { prior: possibilities, credible: payoffs } = at(corners);
  const benchmark = stack(
    tailsOf({ xs: corners, possibilities, payoffs, joined: true }).upper,
    payoffs,
  );
  const edges = withZeros(corners, (x) => Math.min(prior(x), kappa(x)) - benchmark);
  return { ...at(sort([...GRID, ...edges])), benchmark };
}
