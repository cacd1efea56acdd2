import { type Matrix, type Vector, vectorOf, zeros } from '../numerics/matrix.ts';

export type Level = 2 | 3;

export interface Pattern {
  /** Points of the unit ball, one a column, with the centre first. */
  units: Matrix;
  /** Equal weights on the points that lie on the sphere. */
  outerWeights: Vector;
}

function buildPattern(n: number, level: Level): Pattern {
  const reach = level === 2 ? 1 : Math.SQRT1_2;
  const points = [zeros(n)];
  const weights = [0];
  for (let i = 0; i < n; i++) {
    for (const first of [reach, -reach]) {
      const onAxis = zeros(n).with(i, first);
      points.push(onAxis);
      weights.push(level === 2 ? 1 / (2 * n) : 0);
      // Last coordinates first, so that points which differ only in those lie side by side.
      for (let j = n - 1; level === 3 && j > i; j--) {
        for (const second of [reach, -reach]) {
          points.push(onAxis.with(j, second));
          weights.push(1 / (2 * n * (n - 1)));
        }
      }
    }
  }
  return {
    units: points[0].map((_, i) => vectorOf(points.map((point) => point[i]))),
    outerWeights: vectorOf(weights),
  };
}

const patterns: Record<Level, Pattern[]> = { 2: [], 3: [] };

/**
 * G §9.4's points, for n ≥ 2. Level 2 is the 2n + 1 points 0 and ±eᵢ. Level 3 adds ±eᵢ ± eⱼ, for
 * 2n² + 1, and divides all by √2.
 */
export function smolyakPattern(n: number, level: Level = 3): Pattern {
  patterns[level][n] ??= buildPattern(n, level);
  return patterns[level][n];
}
