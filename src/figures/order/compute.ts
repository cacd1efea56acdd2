import { pairs, range, sort } from 'd3-array';
import type { Point } from '../../numerics/trace.ts';
import { type Comparison, compare } from '../../possibility/order.ts';
import { heightAt, over, type Polyline } from '../../possibility/polyline.ts';
import { tidy } from '../../ui/format.ts';
import type { Stage } from '../core/declaration.ts';
import { AXIS, type Values } from './parameters.ts';

export interface Result extends Comparison {
  f: Point[];
  g: Point[];
  /** fʷ, which is what is compared with g. */
  raised: Point[];
  /** f to the power of the share, f to the rest, and the product of those two. */
  share: Point[];
  rest: Point[];
  product: Point[];
}

// Crowded toward both ends of a ramp, since a low power leaves its foot upright.
const ALONG = range(32).map((i) => (1 - Math.cos((Math.PI * i) / 32)) ** 2 / 4);
const SAMPLES = range(31).map((i) => (AXIS[1] * i) / 30);

/** Tidied, so that two feet typed at one place do not miss each other by round-off. */
const trapezoid = (from: number, to: number, ramp: number): Point[] =>
  over(
    [from - ramp, from, to, to + ramp].map((x, i): Point => [tidy(x), i % 3 ? 1 : 0]),
    AXIS,
  ).filter(([x], i, all) => x !== all[i - 1]?.[0]);

function raise(line: Polyline, w: number): Point[] {
  const between = pairs(line).flatMap(([[x0, y0], [x1, y1]]) => {
    const [foot, head] = y0 < y1 ? [x0, x1] : [x1, x0];
    return y0 === y1 ? [] : ALONG.map((share) => foot + share * (head - foot));
  });
  const xs = sort(new Set([...line.map(([x]) => x), ...between]));
  return xs.map((x) => [x, heightAt(line, x) ** w]);
}

const tent = (peak: number, spread: number): Point[] => trapezoid(peak, peak, spread);

function split(f: Polyline, w: number): Pick<Result, 'share' | 'rest' | 'product'> {
  const fuse = (height: number): number => height ** w * height ** (1 - w);
  return {
    share: raise(f, w),
    rest: raise(f, 1 - w),
    product: SAMPLES.map((x) => [x, fuse(heightAt(f, x))]),
  };
}

export function compute(values: Values, stage: Stage): Result {
  const { view, w, share, peak, spread, top, ramp } = values;
  const f = stage(tent, peak, spread);
  const g = stage(trapezoid, top[0], top[1], ramp);
  const shares = view === 'split' ? split(f, share) : { share: [], rest: [], product: [] };
  return { ...compare(f, w, g), f, g, raised: stage(raise, f, w), ...shares };
}
