import type { Point } from '../../numerics/trace.ts';
import { plateauOutline } from '../../possibility/plateau.ts';
import { downTo } from '../../ui/plot/marks.tsx';
import { kernelOutline } from '../shared/kernel.ts';
import { type Result, UNIT } from './compute.ts';
import type { Measure } from './parameters.ts';

/** The outline of a region whose area is the chosen width. */
export function shading({ plateau, widths }: Result, measure: Measure): Point[] {
  const width = widths[measure];
  if (width === null) return [];
  const outline = plateauOutline(plateau, UNIT);
  if (measure === 'area') return downTo(outline);
  if (measure === 'variation') return downTo(UNIT.map((x) => [x, width]));
  if (measure !== 'wasserstein')
    return [...outline.slice(1, -1), ...kernelOutline(plateau, measure)];
  // Between Π and N of the event “at most x”, as x runs across.
  const falling = outline.slice(3).map(([x, height]): Point => [x, 1 - height]);
  return [[0, 0], ...outline.slice(0, 3), [1, 1], ...falling.reverse()];
}
