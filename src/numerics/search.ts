import { clamp } from './interval.ts';

/**
 * The last number, going from `inside` toward `outside`, at which `holds` is true.
 * Bisects down to neighbouring doubles, so it is exact at a kink or a jump too.
 */
export function boundary(holds: (x: number) => boolean, inside: number, outside: number): number {
  for (;;) {
    const middle = inside * outside < 0 ? 0 : inside + (outside - inside) / 2;
    if (middle === inside || middle === outside) return inside;
    if (holds(middle)) inside = middle;
    else outside = middle;
  }
}

// A guess keeps this share of the bracket from its ends, so that both of them close in.
const MARGIN = 1e-3;
const MOST_GUESSES = 16;

/**
 * The `boundary` of where `holds(f(x))`, which changes as f passes `level`. False position (Illinois)
 * narrows the search first, and saves two thirds of the calls of a smooth f.
 */
export function crossing(
  f: (x: number) => number,
  level: number,
  holds: (y: number) => boolean,
  inside: number,
  outside: number,
): number {
  const ends = [inside, outside];
  const gaps = [f(inside) - level, f(outside) - level];
  let last: number | undefined;
  for (let guess = 0; guess < MOST_GUESSES; guess++) {
    const share = clamp(gaps[0] / (gaps[0] - gaps[1]), MARGIN, 1 - MARGIN);
    const x = ends[0] * ends[1] < 0 ? 0 : ends[0] + share * (ends[1] - ends[0]);
    if (Number.isNaN(x) || ends.includes(x)) break;
    const y = f(x);
    const side = holds(y) ? 0 : 1;
    if (side === last) gaps[1 - side] /= 2;
    ends[side] = x;
    gaps[side] = y - level;
    last = side;
  }
  return boundary((x) => holds(f(x)), ends[0], ends[1]);
}

const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** Where a function with a single trough is least, by golden-section search. */
export function argmin(
  f: (x: number) => number,
  from: number,
  to: number,
  tolerance: number,
): number {
  let left = to - GOLDEN * (to - from);
  let right = from + GOLDEN * (to - from);
  let atLeft = f(left);
  let atRight = f(right);
  while (to - from > tolerance) {
    if (atLeft < atRight) {
      to = right;
      right = left;
      atRight = atLeft;
      left = to - GOLDEN * (to - from);
      atLeft = f(left);
    } else {
      from = left;
      left = right;
      atLeft = atRight;
      right = from + GOLDEN * (to - from);
      atRight = f(right);
    }
  }
  return atLeft < atRight ? left : right;
}
