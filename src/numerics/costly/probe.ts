// For functions known only by their values, each of which may cost a pass over a large table.
// Every search here is a job, so that it can be paused between two values.
import type { Job } from '../job.ts';

/** A function's value at a point. It is Infinity, never NaN, where the function has none. */
export interface Spot {
  point: readonly number[];
  value: number;
}

export type Field = (point: readonly number[]) => Job<Spot>;

/** A function of one coordinate. The others are fixed, or follow it. */
export interface Probe {
  axis: number;
  at(x: number): Job<Spot>;
}

export const along = (field: Field, through: readonly number[], axis: number): Probe => ({
  axis,
  at: (x) => field(through.with(axis, x)),
});

/** Two sums of this size that differ by less may differ only by round-off. */
export const noiseIn = (value: number): number => 1e-13 * Math.abs(value);

export const lowest = (spots: readonly Spot[]): Spot =>
  spots.reduce((best, spot) => (spot.value < best.value ? spot : best));

/** Evaluates one after another. */
export function* mapping<Item, Result>(
  items: Iterable<Item>,
  work: (item: Item) => Job<Result>,
): Job<Result[]> {
  const results: Result[] = [];
  for (const item of items) results.push(yield* work(item));
  return results;
}

/** `count` + 1 numbers from one end to the other, both exact. */
export const evenly = (from: number, to: number, count: number): number[] =>
  Array.from({ length: count + 1 }, (_, i) =>
    i === count ? to : from + ((to - from) * i) / count,
  );
