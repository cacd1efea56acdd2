import { sum } from 'd3-array';
import { integrate } from '../numerics/integrate.ts';
import type { Interval } from '../numerics/interval.ts';
import type { Run } from '../numerics/landscape.ts';
import type { Update } from './update.ts';

// Integrating between cuts keeps the quadrature on a peak however narrow it is.
const NEGLIGIBLE = 1e-16;

export interface AdditivePosterior {
  /** The density is the possibilistic posterior times this. */
  peakDensity: number;
  probabilityOf(event: readonly Interval[]): number;
}

/** Generalised Bayes (B, App. B): the same product, divided by its area. Null if it has none. */
export function additivePosterior(update: Update, tolerance = 1e-9): AdditivePosterior | null {
  const { landscape, slack, logC, cut } = update;
  function areaUnder({ value }: Run, from: number, to: number): number {
    // Asking for more than the heights and the places can hold would refine without end.
    const coarseness = (Number.EPSILON * Math.max(Math.abs(from), Math.abs(to))) / (to - from);
    const height = (theta: number): number => Math.min(1, Math.exp(-logC - value(theta)));
    return integrate(height, from, to, Math.max(tolerance, slack, coarseness));
  }
  const areaOver = (event: readonly Interval[]): number =>
    sum(event, ([from, to]) =>
      sum(landscape, (run) => areaUnder(run, Math.max(from, run.from), Math.min(to, run.to))),
    );
  // A plateau far below an isolated peak holds all the area, so fall back on the whole domain.
  const area = logC === -Infinity ? 0 : areaOver(cut(NEGLIGIBLE)) || areaOver(cut(0));
  if (!Number.isFinite(1 / area)) return null;
  return { peakDensity: 1 / area, probabilityOf: (event) => Math.min(1, areaOver(event) / area) };
}
