import { expect, test } from 'vitest';
import { casesOf, expectCase } from '../../reference/cases.ts';
import { transpose } from '../numerics/matrix.ts';
import { clenshawCurtisCount, clenshawCurtisGrid } from './sparse-grid.ts';

const distinct = (n, level) => new Set(transpose(clenshawCurtisGrid(n, level)).map(String)).size;

test.each(casesOf('smolyak'))('counts and builds the grids of $id', (reference) => {
  for (const count of [clenshawCurtisCount, distinct]) {
    const levels = [1, 2, 3, 4].map((level) => [
      `level${level}`,
      reference.inputs.dimensions.map((n) => count(n, level)),
    ]);
    expectCase(Object.fromEntries(levels), reference);
  }
});

test('on the line, level 4 is the nine extrema of a Chebyshev polynomial', () => {
  clenshawCurtisGrid(1, 4)[0]
    .toSorted((a, b) => b - a)
    .forEach((node, k) => {
      expect(node).toBeCloseTo(Math.cos((Math.PI * k) / 8), 14);
    });
});
