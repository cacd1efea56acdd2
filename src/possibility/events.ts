import { greatest } from 'd3-array';
import { clamp, type Interval } from '../numerics/interval.ts';
import type { Point } from '../numerics/trace.ts';

/** A continuous possibility function, as its highest point over any interval. */
export type Highest = (interval: Interval) => Point;

/** What a possibility function says of an event. */
export interface Verdict {
  possibility: number;
  necessity: number;
  /** The highest point in the event, and outside it. Null where there is no point. */
  inside: Point | null;
  outside: Point | null;
}

/** G eqs. 1 and 2. */
export const verdictFrom = (inside: Point | null, outside: Point | null): Verdict => ({
  possibility: inside?.[1] ?? 0,
  necessity: 1 - (outside?.[1] ?? 0),
  inside,
  outside,
});

/** The rest of the domain, with its ends. They do not alter a continuous function's supremum. */
export const complement = ([from, to]: Interval, [left, right]: Interval): Interval[] =>
  [[left, from] as const, [to, right] as const].filter(([start, end]) => start < end);

/** The verdict on an interval of the domain or, if `negated`, on all the rest. */
export function judge(
  highest: Highest,
  event: Interval,
  domain: Interval,
  negated = false,
): Verdict {
  const own = highest(event);
  const rest = greatest(complement(event, domain).map(highest), ([, height]) => height) ?? null;
  return negated ? verdictFrom(rest, own) : verdictFrom(own, rest);
}

/** For a function that falls away on both sides of its mode. */
export const singlePeaked =
  (mode: number, at: (x: number) => number): Highest =>
  (interval) => {
    const nearest = clamp(mode, ...interval);
    return [nearest, at(nearest)];
  };
