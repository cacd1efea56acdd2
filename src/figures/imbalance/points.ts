import { range } from 'd3-array';
import type { Interval } from '../../numerics/interval.ts';

export const AXIS: Interval = [-4, 4];
export const SPACING = 0.25;

/** Θ is finite here, so that a reader can draw any function on it. */
export const THETAS = range(AXIS[0], AXIS[1] + SPACING, SPACING);
