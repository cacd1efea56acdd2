import { bisector } from 'd3-array';
import type { Piece } from '../../numerics/piecewise.ts';

const { right: countUpTo } = bisector((a: number, b: number) => a - b);

/**
 * Σ ρ(θ − y), less a constant, where ρ is r²/2 within `delta` of 0 and has slope ±`pull` beyond:
 * Huber's loss when pull = delta, and the absolute loss when delta = 0 and pull = 1.
 */
export function robustLoss(data: ArrayLike<number>, delta: number, pull: number): Piece {
  const sorted = Float64Array.from(data).sort();
  const n = sorted.length;
  const half = n >> 1;
  const median = sorted[half];

  // Running sums start at the median, so that a far outlier cannot swamp the digits near the mode.
  const sums = new Float64Array(n + 1);
  const squares = new Float64Array(n + 1);
  for (let i = half; i < n; i++) {
    sums[i + 1] = sums[i] + (sorted[i] - median);
    squares[i + 1] = squares[i] + (sorted[i] - median) ** 2;
  }
  for (let i = half - 1; i >= 0; i--) {
    sums[i] = sums[i + 1] - (sorted[i] - median);
    squares[i] = squares[i + 1] - (sorted[i] - median) ** 2;
  }

  // The data with indices from below(θ) up to above(θ) lie within delta of θ.
  const below = (theta: number): number => countUpTo(sorted, theta - delta);
  const above = (theta: number): number => countUpTo(sorted, theta + delta);
  const nearMedian = above(median) - below(median);

  return {
    from: -Infinity,
    to: Infinity,
    corners: delta === 0 ? sorted : undefined,
    value(theta) {
      const i = below(theta);
      const j = above(theta);
      const t = theta - median;
      const far = t * (i + j - n) - sums[i] - sums[j] + (delta / 2) * (j - i - nearMedian);
      const near = (j - i) * t * t - 2 * t * (sums[j] - sums[i]) + (squares[j] - squares[i]);
      return pull * far + near / 2;
    },
    slope(theta) {
      const i = below(theta);
      const j = above(theta);
      return pull * (i + j - n) + ((j - i) * (theta - median) - (sums[j] - sums[i]));
    },
    curvature(from, to) {
      const near = above(from) - below(from);
      return below(from) === below(to) && above(from) === above(to) ? [near, near] : [0, Infinity];
    },
  };
}
