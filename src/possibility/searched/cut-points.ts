import { reaching } from '../../numerics/costly/crossing.ts';
import { along, evenly, mapping } from '../../numerics/costly/probe.ts';
import type { Interval } from '../../numerics/interval.ts';
import type { Job } from '../../numerics/job.ts';
import { outlining } from './outline.ts';
import { levelFrom, measuring } from './peaks.ts';
import { modesOf, type Terrain, weighted } from './problem.ts';

type Points = (readonly number[])[];

// Enough for a band to within a small part of its width.
const TOLERANCE = 1e-5;

/** Points that stand for a cut in one unknown. Those inside matter if the model is not monotone. */
export const pointsAlong = (cut: readonly Interval[]): Points =>
  cut.flatMap(([from, to]) => evenly(from, to, 16).map((x) => [x]));

/** Points that stand for the α-cut, with none of the rest of a solution. The mode comes first. */
export function* cutPoints(terrain: Terrain, w: number, alpha: number): Job<Points> {
  const found = yield* modesOf(terrain, w);
  if (found.length === 0) return [];
  const depth = Math.max(TOLERANCE, -Math.log(alpha));
  const field = weighted(terrain, terrain.loss.field, w);
  const peaks = yield* measuring(field, found, terrain.ranges, depth);
  const { troughs, floor, limits } = peaks;
  const modes = troughs.map(({ point }) => point);
  if (limits.length === 2) {
    const outlines = yield* outlining(peaks, depth, TOLERANCE, limits, terrain.fine ? 32 : 14);
    return [...modes, ...outlines.flat().map(({ point }) => point)];
  }
  const cut = yield* mapping(troughs, function* (trough): Job<Interval> {
    const [line, level] = [
      along(field, trough.point, 0),
      levelFrom(trough, floor, depth, TOLERANCE),
    ];
    const [from, to] = yield* mapping(limits[0], (end) =>
      reaching(line, level, trough, trough.steps[0], end),
    );
    return [from.point[0], to.point[0]];
  });
  return [...modes, ...pointsAlong(cut)];
}
