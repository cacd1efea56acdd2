import { clamp, type Interval } from '../interval.ts';
import type { Job } from '../job.ts';
import { lowest, mapping, noiseIn, type Probe, type Spot } from './probe.ts';

const GOLDEN_SECTION = (3 - Math.sqrt(5)) / 2;
const MOST_STEPS = 120;

type Bracket = [left: Spot, best: Spot, right: Spot];

/** Strides downhill, and across flats, until the function rises on each side or the range ends. */
function* bracketing(probe: Probe, start: Spot, step: number, range: Interval): Job<Bracket> {
  const xOf = ({ point }: Spot): number => point[probe.axis];
  const ends = [start, start];
  const strides = [-step, step];
  let best = start;
  const isOpen = (side: number): boolean =>
    xOf(ends[side]) !== range[side] && ends[side].value <= best.value + noiseIn(best.value);

  for (let growth = 2; isOpen(0) || isOpen(1); growth += 0.5) {
    for (const side of [1, 0]) {
      if (!isOpen(side)) continue;
      const behind = ends[side];
      const next = yield* probe.at(clamp(xOf(behind) + strides[side], ...range));
      strides[side] *= growth;
      ends[side] = next;
      if (next.value + noiseIn(next.value) < best.value) [best, ends[1 - side]] = [next, behind];
    }
  }
  return [ends[0], best, ends[1]];
}

/**
 * Brent's mix of parabolas and golden sections. It stops on values and not on places, so it needs
 * no sense of scale: when both ends of the bracket are within `tolerance` of the best.
 */
export function* narrowing(probe: Probe, bracket: Bracket, tolerance = 0): Job<Spot> {
  const xOf = ({ point }: Spot): number => point[probe.axis];
  let [left, best, right] = bracket;
  let [second, third] = left.value < right.value ? [left, right] : [right, left];
  const widths = [Infinity, Infinity, Infinity];

  for (let i = 0; i < MOST_STEPS && best.value < Infinity; i++) {
    const x = xOf(best);
    const enough = tolerance + noiseIn(best.value);
    const [before, after] = [left, right].map((end) => {
      const gap = Math.abs(xOf(end) - x);
      return end.value - best.value > enough && gap > 4 * Number.EPSILON * Math.abs(x) ? gap : 0;
    });
    if (before === 0 && after === 0) break;
    const wider = after > before ? after : -before;

    const [p, q] = [xOf(second) - x, xOf(third) - x];
    const [slopeP, slopeQ] = [(second.value - best.value) / p, (third.value - best.value) / q];
    const bend = (slopeP - slopeQ) / (p - q);
    const least = Math.sqrt(enough / bend) / 2;
    let move = (p - slopeP / bend) / 2;
    if (Math.abs(move) < least) move = Math.sign(wider) * least;
    widths.push(before + after);
    const stalled = i > 3 && before + after > widths[i] / 2;
    if (stalled || !(bend > 0 && x + move > xOf(left) && x + move < xOf(right)) || x + move === x)
      move = GOLDEN_SECTION * wider;

    const next = yield* probe.at(x + move);
    if (next.value < best.value) {
      if (move > 0) left = best;
      else right = best;
      [best, second, third] = [next, best, second];
    } else {
      if (move > 0) right = next;
      else left = next;
      if (next.value <= second.value || second === best) [second, third] = [next, second];
      else if (next.value <= third.value || third === best) third = next;
    }
  }
  return best;
}

/** The bottom of the trough that a walk downhill from `start` comes to. `step` is its first. */
export function* descending(
  probe: Probe,
  start: number,
  step: number,
  range: Interval,
  tolerance = 0,
): Job<Spot> {
  const first = yield* probe.at(clamp(start, ...range));
  const stride = Math.max(step, 1e-14 * Math.abs(start), 1e-100);
  const bracket = yield* bracketing(probe, first, stride, range);
  return lowest([yield* narrowing(probe, bracket, tolerance), first]);
}

// The rise, as a share of the value, at which round-off and the stencil's own error are both tiny.
const STENCIL_RISE = 1e-6;

/**
 * Values alone place a smooth minimum to half the digits of a double. A Newton step from a wide
 * five-point stencil finds most of the rest. At a kink it would do harm, and is not taken.
 */
export function* polishing(probe: Probe, best: Spot, step: number, range: Interval): Job<Spot> {
  const x = best.point[probe.axis];
  const wanted = STENCIL_RISE * Math.abs(best.value);
  let h = step;
  for (let tries = 0; tries < 5 && wanted > 0; tries++) {
    h = Math.min(h, (x - range[0]) / 4, (range[1] - x) / 4);
    if (!(h > 0)) break;
    const [below, above] = yield* mapping([x - h, x + h], probe.at);
    const rise = (below.value + above.value) / 2 - best.value;
    if (rise < wanted / 4 || rise > 4 * wanted) {
      h *= clamp(Math.sqrt(wanted / Math.max(rise, 0)), 1e-4, 1e4);
      continue;
    }
    const [farBelow, farAbove] = yield* mapping([x - 2 * h, x + 2 * h], probe.at);
    const slope = (8 * (above.value - below.value) - (farAbove.value - farBelow.value)) / 12;
    const move = slope / (2 * rise);
    if (!(Math.abs(move) < 1)) break;
    const better = yield* probe.at(x - h * move);
    return better.value <= best.value + noiseIn(best.value) / 10 ? better : best;
  }
  return best;
}
