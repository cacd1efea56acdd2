import { max, range } from 'd3-array';
import { checkNumber, checkNumbers } from '../numerics/checks.ts';
import { clamp } from '../numerics/interval.ts';

const MOST_POINTS = 1_000_000;
const ROUND_OFF = 1e-12;

export interface ExpectationBounds {
  lower: number;
  upper: number;
}

function check(possibilities: ArrayLike<number>, values: ArrayLike<number>): void {
  checkNumbers('possibilities', possibilities, 1, MOST_POINTS);
  checkNumbers('values', values, possibilities.length);
  const heights = Array.from(possibilities);
  const stray = heights.findIndex((height) => height < 0 || height > 1);
  if (stray >= 0) checkNumber(`possibilities[${stray}]`, heights[stray], 0, 1);
  const peak = max(heights) ?? 0;
  if (peak < 1 - ROUND_OFF) {
    throw new RangeError(`The largest of possibilities must be 1, but is ${peak}.`);
  }
}

/**
 * The Choquet integrals of `values` against necessity and possibility (G eq. 4), which are their
 * least and greatest expectation over the credal set (G eq. 5). The largest possibility must be 1.
 */
export function choquet(
  possibilities: ArrayLike<number>,
  values: ArrayLike<number>,
): ExpectationBounds {
  check(possibilities, values);
  const order = range(possibilities.length)
    .filter((i) => possibilities[i] > 0)
    .sort((i, j) => possibilities[j] - possibilities[i]);

  // Each cut adds one point to the last, and weighs as much as the levels that it spans.
  let [least, most] = [Infinity, -Infinity];
  let [lower, upper] = [0, 0];
  order.forEach((point, rank) => {
    const next = rank + 1 < order.length ? possibilities[order[rank + 1]] : 0;
    const weight = possibilities[point] - next;
    least = Math.min(least, values[point]);
    most = Math.max(most, values[point]);
    lower += weight * least;
    upper += weight * most;
  });
  // The weights add up to 1 only to round-off.
  return { lower: clamp(lower, least, most), upper: clamp(upper, least, most) };
}
