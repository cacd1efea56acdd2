import { range } from 'd3-array';
import type { Summary } from '../../filtering/gate.ts';
import { clamp, type Interval } from '../../numerics/interval.ts';
import type { Point } from '../../numerics/trace.ts';
import { downTo } from '../../ui/plot/marks.tsx';

/** A bell's height one standard deviation out, where its handle sits. */
export const SHOULDER = Math.exp(-1 / 2);

const STEPS = 72;
const TAILS = 4;

/** The part of a bell inside a gate, lifted to height 1, as far as the axis shows it. */
export function bellLine(
  { mean, variance }: Pick<Summary, 'mean' | 'variance'>,
  axis: Interval,
  gate: Interval = [-Infinity, Infinity],
): Point[] {
  if (variance === 0) return downTo([[mean, 1]]);
  const offset = clamp(mean, ...gate) - mean;
  const half = Math.sqrt(offset ** 2 + TAILS ** 2 * variance);
  const from = Math.max(mean - half, gate[0], axis[0]);
  const to = Math.min(mean + half, gate[1], axis[1]);
  if (from > to) return [];
  const points = range(STEPS + 1).map((k): Point => {
    const x = from + ((to - from) * k) / STEPS;
    return [x, Math.exp((offset ** 2 - (x - mean) ** 2) / (2 * variance))];
  });
  // It drops to the floor at a gate's edge, but not where it only leaves the plot.
  return downTo(points).slice(from > axis[0] ? 0 : 1, to < axis[1] ? undefined : -1);
}
