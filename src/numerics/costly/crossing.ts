import type { Job } from '../job.ts';
import { noiseIn, type Probe, type Spot } from './probe.ts';

/** A height to find, above the bottom of a trough. */
export interface Level {
  floor: number;
  depth: number;
  /** How near to it, in value, is near enough. */
  tolerance: number;
}

const MOST_STEPS = 200;

/** Near a smooth minimum this grows in proportion to distance, so a straight line finds the level. */
const heightOf = ({ value }: Spot, { floor, depth }: Level): number =>
  Math.sqrt(Math.max(0, value - floor) / depth);

const isOn = ({ value }: Spot, { floor, depth, tolerance }: Level): boolean =>
  Math.abs(value - floor - depth) <= Math.min(tolerance + noiseIn(floor) / 100, depth / 2);

export const isBelow = ({ value }: Spot, { floor, depth }: Level): boolean =>
  value - floor <= depth;

/** Where the function passes the level: by secants, or by halving where they fail, as at a jump. */
export function* crossing(probe: Probe, level: Level, below: Spot, above: Spot): Job<Spot> {
  const xOf = ({ point }: Spot): number => point[probe.axis];
  let [inside, outside] = [below, above];
  let [older, newer] = [below, above];
  const gaps = [Infinity, Infinity, Infinity];

  for (let i = 0; i < MOST_STEPS && !isOn(newer, level); i++) {
    const [from, to] = [xOf(inside), xOf(outside)];
    const [low, high] = [heightOf(older, level), heightOf(newer, level)];
    let x = xOf(older) + ((1 - low) / (high - low)) * (xOf(newer) - xOf(older));
    gaps.push(Math.abs(to - from));
    const stalled = i % 2 === 1 && i > 4 && gaps[i + 3] > gaps[i] / 2;
    if (stalled || !((x - from) * (to - x) > 0)) x = from * to < 0 ? 0 : from + (to - from) / 2;
    if (x === from || x === to) break;
    [older, newer] = [newer, yield* probe.at(x)];
    if (isBelow(newer, level)) inside = newer;
    else outside = newer;
  }
  return isOn(newer, level) ? newer : inside;
}

/** Walks from a spot below the level until it meets the level, or `end`. `step` guesses how far. */
export function* reaching(
  probe: Probe,
  level: Level,
  start: Spot,
  step: number,
  end: number,
): Job<Spot> {
  const origin = start.point[probe.axis];
  let distance = Math.max(step, 1e-15 * Math.abs(origin), 1e-100);
  let inside = start;
  for (let growth = 2; inside.point[probe.axis] !== end; growth++) {
    const x = end > origin ? Math.min(origin + distance, end) : Math.max(origin - distance, end);
    const next = yield* probe.at(x);
    if (isOn(next, level)) return next;
    if (!isBelow(next, level)) return yield* crossing(probe, level, inside, next);
    inside = next;
    // The first stride aims for the level. The later ones make sure of passing it.
    const aim = 1 / heightOf(next, level);
    distance *=
      growth === 2 ? Math.min(aim, 10) : Math.min(aim * 1.05 ** (growth ** 2 / 9), growth);
  }
  return inside;
}
