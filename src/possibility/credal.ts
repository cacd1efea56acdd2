// The credal set of a possibility function on a few points (G eq. 3).
import { fcumsum, maxIndex, range } from 'd3-array';
import { checkNumbers } from '../numerics/checks.ts';

// There are up to 2ⁿ⁻¹ vertices.
const MOST_POINTS = 12;
const ROUND_OFF = 1e-12;

/**
 * Its extreme points, each once. Each is a climb from 0 to 1 through some of the heights, in which
 * a point's probability is the rise that it brings.
 */
export function credalVertices(possibilities: readonly number[]): number[][] {
  checkNumbers('possibilities', possibilities, 1, MOST_POINTS);
  if (Math.max(...possibilities) !== 1 || Math.min(...possibilities) < 0) {
    throw new RangeError(
      `possibilities must lie from 0 to 1 and reach 1, but are ${possibilities.join(', ')}.`,
    );
  }
  const climb = (level: number, chances: number[]): number[][] =>
    level === 1
      ? [chances]
      : possibilities.flatMap((height, i) =>
          height > level ? climb(height, chances.with(i, height - level)) : [],
        );
  const none = possibilities.map(() => 0);
  return climb(0, none);
}

/** The total-variation diameter (G Lemma 4.3), which is the height of the second highest point. */
export const credalDiameter = (possibilities: readonly number[]): number => {
  const peak = maxIndex(possibilities);
  return possibilities.reduce((top, height, i) => (i !== peak && height > top ? height : top), 0);
};

/** An event that is more probable than it is possible. */
export interface Breach {
  members: number[];
  probability: number;
  possibility: number;
}

/** The worst breach, or null inside the credal set. Only the outsides of cuts need checking. */
export function worstBreach(
  possibilities: readonly number[],
  chances: readonly number[],
): Breach | null {
  const points = range(chances.length);
  const rising = points.toSorted((i, j) => possibilities[i] - possibilities[j]);
  const totals = fcumsum(rising, (i) => chances[i]);
  const worst = maxIndex(rising, (i, rank) => totals[rank] - possibilities[i]);
  const [probability, possibility] = [totals[worst], possibilities[rising[worst]]];
  if (!(probability - possibility > ROUND_OFF)) return null;
  return {
    members: points.filter((i) => possibilities[i] <= possibility),
    probability,
    possibility,
  };
}
