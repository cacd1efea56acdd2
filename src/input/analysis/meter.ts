import type { Field, Spot } from '../../numerics/costly/probe.ts';
import type { Job } from '../../numerics/job.ts';
import type { Compiled } from '../formula/compile.ts';
import { Unreadable } from '../numbers.ts';
import { admitted } from './admitted.ts';

// Operations between pauses: about a millisecond's worth. A call costs some even with no rows.
const STRETCH = 500_000;
const OVERHEAD = 200;
// Values in one search. A smooth loss takes some thousands, and a staircase some hundred thousand.
const MOST_VALUES = 1_000_000;

/** Turns compiled losses into fields that pause now and then, and counts their work as progress. */
export class Meter {
  #values = 0;
  #done = 0;
  #paused = 0;
  #expected = 1;

  /** A search does not know its length. The share slows down as it passes this guess. */
  expect(operations: number): void {
    [this.#values, this.#done, this.#paused, this.#expected] = [0, 0, 0, operations];
  }

  fieldOf({ sum, cost }: Pick<Compiled, 'sum' | 'cost'>, factor = 1): Field {
    const due = (): boolean => {
      if (++this.#values > MOST_VALUES)
        throw new Unreadable('The loss is too rough to search. Give each unknown a narrow range.');
      this.#done += cost + OVERHEAD;
      if (this.#done - this.#paused < STRETCH) return false;
      this.#paused = this.#done;
      return true;
    };
    const share = (): number => Math.tanh((1.5 * this.#done) / this.#expected);
    return function* (point): Job<Spot> {
      if (due()) yield share();
      return { point, value: admitted(factor * sum(point), 'loss') };
    };
  }
}
