// The prior and each report take a column of three bars, with a gap after it.
import type { Point } from '../../numerics/trace.ts';
import { across, type Scale } from '../../ui/plot/scale.ts';

const SLOTS = 4;

export const offsetOf = (column: number): number => SLOTS * column;
export const middleOf = (column: number): number => offsetOf(column) + 1;
export const columnScale = (count: number): Scale => across([-1, SLOTS * count - 1]);

/** A short level line on each bar of a column. */
export const ticksAt = (heights: readonly number[], column: number, half: number): Point[][] =>
  heights.map((height, i) => [
    [offsetOf(column) + i - half, height],
    [offsetOf(column) + i + half, height],
  ]);

export const BAR = 0.72;
