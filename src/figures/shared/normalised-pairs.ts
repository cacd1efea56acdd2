// Where the beliefs in two alternatives may lie, as lines in the unit square.
import type { Point } from '../../numerics/trace.ts';

/** Possibilities: the greater is 1. */
export const RIM: Point[][] = [
  [
    [0, 1],
    [1, 1],
    [1, 0],
  ],
];

/** Probabilities: the sum is 1. */
export const SIMPLEX: Point[][] = [RIM[0].toSpliced(1, 1)];
