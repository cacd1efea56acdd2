// A possibility function as a list parameter of heights.
import { tidy } from '../../ui/format.ts';
import { type ListParameter, list } from '../core/parameters.ts';

export const HEIGHT_STEP = 0.01;

type Spec = Pick<ListParameter, 'label' | 'default' | 'symbol' | 'term' | 'length'>;

/** A list of heights from 0 to 1, which is refused unless one of them is 1. */
export const possibilities = (spec: Spec): ListParameter =>
  list({
    ...spec,
    min: 0,
    max: 1,
    objection: (heights) => !heights.includes(1) && 'at least one height must be 1',
  });

/**
 * Moves one height, and keeps the highest at 1. Pulling the only peak down lifts its rivals in
 * proportion, as dividing by the maximum would. Once one of them reaches 1, the old peak falls.
 */
export function keepingPeak(heights: readonly number[], index: number, height: number): number[] {
  const moved = heights.with(index, height);
  const top = Math.max(...moved);
  if (top === 1) return moved;
  if (top === 0) return [...heights];
  // Rounded up, so that even one press of a key lifts a low rival.
  return moved.map((each) => tidy(Math.ceil(tidy(each / top / HEIGHT_STEP)) * HEIGHT_STEP));
}
