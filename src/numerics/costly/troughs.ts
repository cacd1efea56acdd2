// A search of the whole space. It looks at a few thousand points, so a narrow trough can escape it.
import { cross, extent, range as indices, sum } from 'd3-array';
import type { Interval } from '../interval.ts';
import type { Job } from '../job.ts';
import { evenly, type Field, mapping, noiseIn, type Spot } from './probe.ts';
import { settling, type Trough } from './ridge.ts';

/** Where a search with no range of its own gives up. */
export const FAR = 1e30;
export const EVERYWHERE: Interval = [-FAR, FAR];

// For one coordinate and for two.
const RUNGS_A_DECADE = [8, 2];
const DECADES = [12, 6];
const EVEN_STEPS = [600, 40];
const STARTS = [16, 6];

const size = ({ point }: Spot): number => sum(point, Math.abs);
/** Of equal values the one nearest the origin comes first, so that a flat gives plain numbers. */
const byValue = (a: Spot, b: Spot): number => a.value - b.value || size(a) - size(b);

function ladder(range: Interval, hints: readonly number[], dimensions: number): number[] {
  const [rungs, decades] = [RUNGS_A_DECADE[dimensions - 1], DECADES[dimensions - 1]];
  const powers = indices(-decades * rungs, decades * rungs + 1).map((k) => 10 ** (k / rungs));
  const even = range === EVERYWHERE ? [] : evenly(...range, EVEN_STEPS[dimensions - 1]);
  return [0, ...powers, ...powers.map((x) => -x), ...hints, ...even].filter(
    (x) => x >= range[0] && x <= range[1],
  );
}

/** Every point of a grid, each with the gap to its neighbours, and whether it is below them all. */
function* scanning(field: Field, ticks: number[][]): Job<(Trough & { dips: boolean })[]> {
  const axes = ticks.map((xs) => [...new Set(xs)].sort((a, b) => a - b));
  const [across, up] = axes;
  const height = up?.length ?? 1;
  const spots = yield* mapping<number[], Spot>(
    up ? cross(across, up) : across.map((x) => [x]),
    field,
  );
  return spots.map(({ point, value }, index) => {
    const place = [Math.floor(index / height), index % height];
    const isBelow = (offset: number): boolean => !(spots[index + offset]?.value < value);
    return {
      point,
      value,
      steps: axes.map((xs, axis) => {
        const [i, x] = [place[axis], point[axis]];
        return ((xs[i + 1] ?? x) - (xs[i - 1] ?? x)) / 4;
      }),
      dips: isBelow(-height) && isBelow(height) && isBelow(-1) && isBelow(1),
    };
  });
}

/** Drops each trough that has no rise between it and a lower one. */
export function* distinct(field: Field, troughs: readonly Trough[]): Job<Trough[]> {
  const kept: Trough[] = [];
  for (const trough of troughs.filter(({ value }) => value < Infinity).sort(byValue)) {
    const top = trough.value + 1e4 * noiseIn(trough.value);
    let alone = true;
    for (const { point } of kept) {
      const between = (share: number): Job<Spot> =>
        field(point.map((x, axis) => x + share * (trough.point[axis] - x)));
      const isSame = point.every(
        (x, axis) => Math.abs(x - trough.point[axis]) <= 1e-6 * trough.steps[axis],
      );
      alone &&= !isSame && (yield* mapping([0.38, 0.93], between)).some(({ value }) => value > top);
    }
    if (alone) kept.push(trough);
  }
  return kept;
}

/**
 * The troughs that can be found, lowest first. It scans powers of ten and `hints`, scans evenly
 * around the best of those, and walks downhill from the lowest dips of both.
 */
export function* findingTroughs(
  field: Field,
  ranges: readonly Interval[],
  hints: readonly number[] = [],
): Job<Trough[]> {
  const dimensions = ranges.length;
  const most = STARTS[dimensions - 1];
  const finite = (spots: (Trough & { dips: boolean })[]) =>
    spots.filter(({ value }) => value < Infinity).sort(byValue);

  const ticks = ranges.map((range) => ladder(range, hints, dimensions));
  const coarse = finite(yield* scanning(field, ticks));
  if (coarse.length === 0) return [];
  const around = ranges.map(([from, to], axis) => {
    const [low, high] = extent(
      coarse
        .slice(0, most)
        .flatMap(({ point, steps }) => [-3, 3].map((k) => point[axis] + k * steps[axis])),
    ) as [number, number];
    return evenly(Math.max(from, low), Math.min(to, high), EVEN_STEPS[dimensions - 1]);
  });
  const fine = finite(yield* scanning(field, around));
  const starts = [coarse, fine].flatMap((spots) =>
    spots.filter(({ dips }) => dips).slice(0, most / dimensions),
  );
  return yield* distinct(field, yield* mapping(starts, (start) => settling(field, start, ranges)));
}
