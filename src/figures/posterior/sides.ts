import { greatest } from 'd3-array';
import type { Interval } from '../../numerics/interval.ts';
import type { Scale } from '../../ui/plot/scale.ts';
import type { Result } from './compute.ts';

export type Side = 'left' | 'right';

/** The middle of the widest of some intervals. */
export function centreOf(pieces: Interval[]): number | undefined {
  const widest = greatest(pieces, ([from, to]) => to - from);
  return widest && (widest[0] + widest[1]) / 2;
}

// The per cent of the plot's width that the close-up, or the label of c, needs beside the peak.
const ROOM = 36;

/** The close-up keeps off the prior if it can, and the label of c takes the side that is left. */
export function sidesOf(
  { modeSet, prior, needle }: Result,
  x: Scale,
): Record<'needle' | 'label', Side> {
  const peak = x(centreOf(modeSet) ?? 0);
  if (!needle) return { needle: 'right', label: peak > ROOM ? 'left' : 'right' };
  const priorOnRight = x(centreOf(prior.peaks) ?? 0) > peak;
  return peak > (priorOnRight ? ROOM : 100 - ROOM)
    ? { needle: 'left', label: 'right' }
    : { needle: 'right', label: 'left' };
}
