import type { Interval } from '../../numerics/interval.ts';
import { atMost, comparePlateaus, type Plateau, plateauWidths } from '../../possibility/plateau.ts';
import { tidy } from '../../ui/format.ts';
import type { Stage } from '../core/declaration.ts';
import type { Row } from '../core/parameters.ts';
import type { Values } from './parameters.ts';

export const UNIT: Interval = [0, 1];

/** Null where a formula does not apply. */
export type Widths = ReturnType<typeof plateauWidths>;

export interface Result {
  plateau: Plateau;
  widths: Widths;
  earlier: { plateau: Plateau; widths: Widths };
  /** From the earlier function, and whether π lies within it. */
  change: { distance: number; at: number; within: boolean };
  event: { possibility: number; necessity: number };
  /** G Prop. 11.2, by the chosen width. */
  probabilityAllowed: boolean | null;
}

function earlierOf([a, b, delta]: Row): Result['earlier'] {
  const plateau = { a, b, delta, floor: 0 };
  return { plateau, widths: plateauWidths(plateau, UNIT) };
}

export function compute(values: Values, stage: Stage): Result {
  const { top, delta, floor, measure, critical } = values;
  const plateau = { a: top[0], b: top[1], delta, floor };
  const widths = stage(plateauWidths, plateau, UNIT);
  const earlier = stage(earlierOf, values.earlier);
  const width = widths[measure];
  return {
    plateau,
    widths,
    earlier,
    change: stage(comparePlateaus, plateau, earlier.plateau, UNIT),
    event: atMost(plateau, values.event, UNIT),
    // A width that equals the threshold must not pass by round-off.
    probabilityAllowed: width === null ? null : tidy(width) < critical,
  };
}
