import { max, min, pairs, sort, sum } from 'd3-array';
import { clamp, type Interval } from '../numerics/interval.ts';
import type { Polyline } from './polyline.ts';

/**
 * G eq. 21, for values that are not negative and weights that add up to 1. The exponents 0 and ±∞
 * give the limits: the geometric mean, the maximum (eq. 23) and the minimum (eq. 24).
 */
export function holderMean(
  values: readonly number[],
  exponent: number,
  weights: readonly number[] = values.map(() => 1 / values.length),
): number {
  const [least, most] = [min(values) ?? 0, max(values) ?? 0];
  // Measured against the value that dominates, so that no power overflows.
  const unit = exponent > 0 ? most : least;
  if (unit === 0 || !Number.isFinite(exponent)) return unit;
  const average = (term: (log: number) => number): number =>
    sum(values, (value, i) => weights[i] * term(Math.log(value) - Math.log(unit)));
  if (Math.abs(exponent) < 1e-100) return Math.exp(Math.log(unit) + average((log) => log));
  const excess = Math.max(
    -1,
    average((log) => Math.expm1(exponent * log)),
  );
  return clamp(unit * Math.exp(Math.log1p(excess) / exponent), least, most);
}

/** G §6.1's heuristic α(C), as printed. */
export const exponentOfConfidence = (confidence: number, epsilon: number): number =>
  1 + 1 / (epsilon + (1 - confidence));

/** log((eˣ − 1) / x) */
const logGrowth = (x: number): number =>
  x === 0 ? 0 : Math.max(x, 0) + Math.log(-Math.expm1(-Math.abs(x)) / Math.abs(x));

/** The Hölder mean of all the numbers in an interval, taken evenly. */
function meanAcross([low, high]: Interval, exponent: number): number {
  if (low === high || exponent === -Infinity) return low;
  if (exponent === Infinity) return high;
  // Nearer to 0, the general form loses more digits than the limit does.
  const geometric = Math.abs(exponent) < 1e-7;
  if (low === 0) {
    return exponent <= -1 ? 0 : high * Math.exp(geometric ? -1 : -Math.log1p(exponent) / exponent);
  }
  const log = Math.log(low / high);
  if (geometric) return high * Math.exp(Math.exp(log - logGrowth(log)) - 1);
  return high * Math.exp((logGrowth((exponent + 1) * log) - logGrowth(log)) / exponent);
}

/** A range of levels over which the volume of the cut changes steadily. */
export interface Band {
  depth: number;
  volumes: Interval;
}

/** The volumes of all the cuts of a possibility function whose peak is 1. */
export function cutVolumes(line: Polyline): Band[] {
  const levels = sort(new Set([0, ...line.map(([, height]) => height)]));
  return pairs(levels, (bottom, top) => {
    const volumeAt = (level: number): number =>
      sum(pairs(line), ([[x0, y0], [x1, y1]]) => {
        const [low, high] = [Math.min(y0, y1), Math.max(y0, y1)];
        if (high <= bottom) return 0;
        return (x1 - x0) * (low >= top ? 1 : (high - level) / (high - low));
      });
    return { depth: top - bottom, volumes: [volumeAt(top), volumeAt(bottom)] };
  });
}

/** G §6.1: the mean over all levels. Its logarithm at exponent 0 is the possibilistic entropy. */
export const meanVolume = (bands: readonly Band[], exponent: number): number =>
  holderMean(
    bands.map(({ volumes }) => meanAcross(volumes, exponent)),
    exponent,
    bands.map(({ depth }) => depth),
  );
