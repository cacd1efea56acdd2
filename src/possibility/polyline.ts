import { greatest, pairs } from 'd3-array';
import { type Interval, union } from '../numerics/interval.ts';
import type { Point } from '../numerics/trace.ts';

/** A continuous function, straight between two or more knots whose x strictly increase. */
export type Polyline = readonly Point[];

/** Heights spread evenly over a domain, from one end to the other. */
export const throughHeights = (heights: readonly number[], [from, to]: Interval): Point[] =>
  heights.map((height, i) => [from + ((to - from) * i) / (heights.length - 1), height]);

export const domainOf = (line: Polyline): Interval => [line[0][0], line[line.length - 1][0]];

/** Exact at a knot, and 0 outside the domain. */
export function heightAt(line: Polyline, x: number): number {
  const next = line.findIndex(([knot]) => knot >= x);
  if (line[next]?.[0] === x) return line[next][1];
  if (next < 1) return 0;
  const [[x0, y0], [x1, y1]] = [line[next - 1], line[next]];
  return y0 + ((x - x0) / (x1 - x0)) * (y1 - y0);
}

/** The part of the line over an interval of its domain. */
export const over = (line: Polyline, [from, to]: Interval): Point[] => [
  [from, heightAt(line, from)],
  ...line.filter(([x]) => x > from && x < to),
  [to, heightAt(line, to)],
];

/** The first highest point over some intervals. There is none if there is no interval. */
export const summit = (line: Polyline, intervals: readonly Interval[]): Point | undefined =>
  greatest(
    intervals.flatMap((interval) => over(line, interval)),
    ([, height]) => height,
  );

/** Where the line is at or above a level. */
export const cutAt = (line: Polyline, alpha: number): Interval[] =>
  union(
    pairs(line).flatMap(([[x0, y0], [x1, y1]]): Interval[] => {
      if (y0 < alpha && y1 < alpha) return [];
      const share = (alpha - y0) / (y1 - y0);
      const crossing = (1 - share) * x0 + share * x1;
      return [[y0 < alpha ? crossing : x0, y1 < alpha ? crossing : x1]];
    }),
  );
