import { least } from 'd3-array';
import type { Interval } from '../interval.ts';
import type { Job } from '../job.ts';
import { descending, polishing } from './descent.ts';
import { along, type Field, type Probe, type Spot } from './probe.ts';

/** A point, and how far to stride from it in each coordinate. */
export interface Start {
  point: readonly number[];
  steps: readonly number[];
}

export type Trough = Start & Spot;

/**
 * The least value over the other coordinate, as a function of this one. Each search starts where
 * those nearby suggest, so it follows one valley however thin or curved. With one coordinate, it is
 * the field itself.
 */
export function ridge(
  field: Field,
  start: Start,
  axis: number,
  ranges: readonly Interval[],
  tolerance = 0,
): Probe {
  if (ranges.length === 1) return along(field, start.point, 0);
  const other = 1 - axis;
  const known = [start.point];

  function* at(x: number): Job<Spot> {
    const gap = (point: readonly number[]): number => Math.abs(point[axis] - x);
    const near = least(known, gap) as readonly number[];
    // Two points close together say little of the slope far from them.
    const apart = known.filter((point) => Math.abs(point[axis] - near[axis]) > gap(near) / 8);
    const next = least(apart, gap);
    const shift = next
      ? ((next[other] - near[other]) / (next[axis] - near[axis])) * (x - near[axis])
      : 0;
    const step = Math.max(start.steps[other], Math.abs(shift) / 100);
    const line = along(field, near.with(axis, x), other);
    const spot = yield* descending(line, near[other] + shift, step, ranges[other], tolerance);
    if (spot.value < Infinity) known.push(spot.point);
    return spot;
  }
  return { axis, at };
}

/** The minimum near a start, in one coordinate or two. `polish` finds its last digits. */
export function* settling(
  field: Field,
  start: Start,
  ranges: readonly Interval[],
  polish = false,
): Job<Trough> {
  const { point, steps } = start;
  const valley = ridge(field, start, 0, ranges);
  let spot = yield* descending(valley, point[0], steps[0], ranges[0]);
  if (polish && Number.isFinite(spot.value)) {
    spot = yield* polishing(valley, spot, steps[0], ranges[0]);
    if (ranges.length === 2)
      spot = yield* polishing(along(field, spot.point, 1), spot, steps[1], ranges[1]);
  }
  return { ...spot, steps };
}
