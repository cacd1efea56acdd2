import { type ChoiceParameter, choice } from '../core/parameters.ts';

/** Whether the states fill an interval, or are a few separate points. */
export const space: ChoiceParameter<'line' | 'points'> = choice({
  label: 'States',
  default: 'line',
  options: { line: 'An interval', points: 'Separate points' },
});
