import type { Slide } from '../../../decks/deck.ts';
import type { Values } from '../../../figures/core/declaration.ts';

/** A slide that any lesson may use. `plans.test.ts` holds its answer to what its figure computes. */
export interface Step extends Omit<Slide, 'values' | 'revealed' | 'minutes'> {
  /** A change from the figure's defaults. */
  start: Values;
  /** What the reveal changes, on top of `start`. */
  change?: Values;
}

export type Timed = Step & Pick<Slide, 'minutes'>;

export interface Plan {
  length: string;
  title: string;
  aim: string;
  slides: Timed[];
}

/** `before` and `after` are notes for this lesson alone, such as its opening words or its break. */
export const timed = (minutes: number, step: Step, { before = '', after = '' } = {}): Timed => ({
  ...step,
  minutes,
  notes: [before, step.notes, after].filter(Boolean).join('\n'),
});
