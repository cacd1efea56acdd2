import { type Matrix, transpose, type Vector, zeros } from '../numerics/matrix.ts';

export interface Pattern {
  /** Points of the unit ball, one a column, with the centre first. */
  units: Matrix;
  /** Equal weights on the points that lie on the sphere. */
  outerWeights: Vector;
}

function buildPattern(n: number): Pattern {
  const points = [zeros(n)];
  const weights = [0];
  for (let i = 0; i < n; i++) {
    for (const first of [Math.SQRT1_2, -Math.SQRT1_2]) {
      const onAxis = zeros(n).with(i, first);
      points.push(onAxis);
      weights.push(0);
      for (let j = i + 1; j < n; j++) {
        for (const second of [Math.SQRT1_2, -Math.SQRT1_2]) {
          points.push(onAxis.with(j, second));
          weights.push(1 / (2 * n * (n - 1)));
        }
      }
    }
  }
  return { units: transpose(points), outerWeights: weights };
}

const patterns: Pattern[] = [];

/** The 2n² + 1 level-3 points 0, ±eᵢ and ±eᵢ ± eⱼ, divided by √2 (G §9.4), for n ≥ 2. */
export function smolyakPattern(n: number): Pattern {
  patterns[n] ??= buildPattern(n);
  return patterns[n];
}
