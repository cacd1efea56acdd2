import { clamp } from '../../numerics/interval.ts';
import type { Piece } from '../../numerics/piecewise.ts';

/** The second derivative of log(1 + z²), in terms of u = z². It falls until u = 3, then rises. */
function bend(u: number): number {
  const share = 1 / (1 + u);
  return share * (4 * share - 2);
}

/** Σ log(1 + ((θ − y) / scale)²). It is not convex, and can have a trough at every datum. */
export function cauchyLoss(values: ArrayLike<number>, scale: number): Piece {
  const data = Float64Array.from(values);
  const perScale = 1 / scale;
  return {
    from: -Infinity,
    to: Infinity,
    resolution: 1e-7 * scale,
    value(theta) {
      let sum = 0;
      // Logarithms are slow, so terms are multiplied first. Their product is kept less 1, for its digits.
      let excess = 0;
      // Two terms at a time, since each product must wait for the one before.
      for (let i = 0; i < data.length; i += 2) {
        const a = ((theta - data[i]) * perScale) ** 2;
        const b = i + 1 < data.length ? ((theta - data[i + 1]) * perScale) ** 2 : 0;
        const pair = a + b + a * b;
        const next = excess * (1 + pair) + pair;
        if (next < 1e300) excess = next;
        else {
          sum += Math.log1p(excess) + Math.log1p(a) + Math.log1p(b);
          excess = 0;
        }
      }
      return sum + Math.log1p(excess);
    },
    slope(theta) {
      let sum = 0;
      for (let i = 0; i < data.length; i++) {
        const z = (theta - data[i]) * perScale;
        sum += z / (1 + z * z);
      }
      return 2 * perScale * sum;
    },
    curvature(from, to) {
      let least = 0;
      let most = 0;
      for (let i = 0; i < data.length; i++) {
        const y = data[i];
        const nearest = ((clamp(y, from, to) - y) * perScale) ** 2;
        const farthest = (Math.max(y - from, to - y) * perScale) ** 2;
        least += bend(clamp(3, nearest, farthest));
        most += Math.max(bend(nearest), bend(farthest));
      }
      return [least * perScale ** 2, most * perScale ** 2];
    },
  };
}
