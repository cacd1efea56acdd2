// Outlines for a Gaussian shape, and for the lines through the origin that it allows.
import { range } from 'd3-array';
import { clamp, type Interval } from '../../numerics/interval.ts';
import type { Point } from '../../numerics/trace.ts';
import { type Gaussian, informationAt } from '../../possibility/gaussian.ts';
import { gaussianCut } from '../../possibility/regression.ts';

const STEPS = 24;
// A height too small to see.
const FOOT = 0.001;

/** Points on the shape across a domain. They crowd about its peak, however narrow that is. */
export function bellOver(shape: Gaussian, domain: Interval): Point[] {
  const [from, peak, to] = gaussianCut(shape, FOOT)
    .toSpliced(1, 0, shape.mean)
    .map((theta) => clamp(theta, ...domain));
  const flank = (start: number, end: number): number[] =>
    range(STEPS).map((i) => start + ((end - start) * i) / STEPS);
  return [domain[0], ...flank(from, peak), ...flank(peak, to), to, domain[1]].map((theta) => [
    theta,
    Math.exp(-informationAt(shape, theta)),
  ]);
}

/** The lines whose slopes lie in a cut, out to x = `end`. */
export const wedge = ([low, high]: Interval, end: number): Point[] => [
  [end, low * end],
  [0, 0],
  [end, high * end],
];

export const ray = (slope: number, end: number): Point[] => [
  [0, 0],
  [end, slope * end],
];
