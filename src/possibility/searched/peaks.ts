import { type Level, reaching } from '../../numerics/costly/crossing.ts';
import { along, type Field, mapping, noiseIn } from '../../numerics/costly/probe.ts';
import type { Trough } from '../../numerics/costly/ridge.ts';
import type { Interval } from '../../numerics/interval.ts';
import type { Job } from '../../numerics/job.ts';

// How near a search must come to a level of information: for a number reported, and for a picture.
export const EXACT = 1e-10;
export const DRAWN = 1e-3;

/** −log(prior × evidence), and the troughs of it that matter. */
export interface Peaks {
  field: Field;
  /** Lowest first. Each one's steps are its half-widths, as a Gaussian's standard deviations. */
  troughs: Trough[];
  floor: number;
  /** Values within this of each other count as equal. */
  slack: number;
  /** The ranges, or failing those a distance at which a flat is taken to go on for ever. */
  limits: Interval[];
}

const FOR_EVER = 1e13;
const MOST_TROUGHS = [32, 6];

/** The level of the whole posterior at this depth, as one of its lesser troughs sees it. */
export const levelFrom = (
  trough: Trough,
  floor: number,
  depth: number,
  tolerance: number,
): Level => ({
  floor: trough.value,
  depth: depth - (trough.value - floor),
  tolerance,
});

/** Keeps the troughs that come within `depth` of the lowest, and measures their widths. */
export function* measuring(
  field: Field,
  found: readonly Trough[],
  ranges: readonly Interval[],
  depth: number,
): Job<Peaks> {
  const [{ value: floor, point: mode }] = found;
  const limits = ranges.map(([from, to], axis): Interval => {
    const far = FOR_EVER * Math.max(1, Math.abs(mode[axis]));
    return [Math.max(from, -far), Math.min(to, far)];
  });

  function* measured(trough: Trough): Job<Trough> {
    const level = { floor: trough.value, depth: 0.5, tolerance: DRAWN };
    const steps = yield* mapping(trough.steps.entries(), function* ([axis, step]) {
      const x = trough.point[axis];
      const line = along(field, trough.point, axis);
      const ends = yield* mapping(limits[axis], (end) => reaching(line, level, trough, step, end));
      const widths = ends
        .filter(({ value }) => value - trough.value > 0.4)
        .map(({ point }) => Math.abs(point[axis] - x));
      return Math.min(...widths) < Infinity ? Math.min(...widths) : step;
    });
    return { ...trough, steps };
  }
  const near = found.filter(({ value }) => value - floor < depth);
  const troughs = yield* mapping(near.slice(0, MOST_TROUGHS[ranges.length - 1]), measured);
  return { field, troughs, floor, slack: 10 * noiseIn(floor) + 1e-14, limits };
}
