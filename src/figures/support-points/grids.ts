import { smolyakPattern } from '../../filtering/smolyak.ts';
import { clenshawCurtisCount, clenshawCurtisGrid } from '../../filtering/sparse-grid.ts';
import { type Matrix, scaled } from '../../numerics/matrix.ts';
import type { Values } from './parameters.ts';

type Grid = Values['grid'];

/** Each grid in the unit disc. A square's corners go on the rim. */
export const GRIDS: Record<Grid, Matrix> = {
  two: smolyakPattern(2, 2).units,
  three: smolyakPattern(2, 3).units,
  'curtis-three': scaled(clenshawCurtisGrid(2, 3), Math.SQRT1_2),
  'curtis-four': scaled(clenshawCurtisGrid(2, 4), Math.SQRT1_2),
};

export const countsIn = (n: number): Record<Grid | 'full', number> => ({
  two: smolyakPattern(n, 2).units[0].length,
  three: smolyakPattern(n, 3).units[0].length,
  'curtis-three': clenshawCurtisCount(n, 3),
  'curtis-four': clenshawCurtisCount(n, 4),
  full: 3 ** n,
});
