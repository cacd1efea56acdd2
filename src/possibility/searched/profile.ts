import { nice, pairs } from 'd3-array';
import { crossing, isBelow, type Level, reaching } from '../../numerics/costly/crossing.ts';
import { narrowing } from '../../numerics/costly/descent.ts';
import { evenly, lowest, mapping, type Probe, type Spot } from '../../numerics/costly/probe.ts';
import { ridge, type Trough } from '../../numerics/costly/ridge.ts';
import { EVERYWHERE } from '../../numerics/costly/troughs.ts';
import { type Interval, union } from '../../numerics/interval.ts';
import type { Job } from '../../numerics/job.ts';
import { DRAWN, EXACT, type Peaks } from './peaks.ts';

/** The information at which a curve has reached the axis: a Gaussian's, four deviations out. */
export const DEEP = 8;
// A heavy tail is followed for this many times the distance at which the curve halves.
const TAIL = 12;

/** The posterior's information along one axis, as far as it has been sampled. */
export interface Section {
  probe: Probe;
  range: Interval;
  /** In rising order. Some lie beyond a range that was found and not given. */
  spots: Spot[];
}

/** How far a trough matters on each side. A side that never rises gets an arbitrary width. */
function* extentOf(
  probe: Probe,
  trough: Trough,
  limits: Interval,
  cutDepth: number,
  automatic: boolean,
): Job<Interval> {
  const x = trough.point[probe.axis];
  function* distance(depth: number, end: number, guess: number): Job<number> {
    const level = { floor: trough.value, depth, tolerance: depth / 100 };
    const reached = (yield* reaching(probe, level, trough, guess, end)).point[probe.axis];
    return automatic && reached === end ? Infinity : Math.abs(reached - x);
  }
  const sides = yield* mapping(limits, function* (end) {
    const half = yield* distance(Math.LN2, end, trough.steps[probe.axis]);
    if (half === Infinity) return half;
    const deep = yield* distance(Math.max(DEEP, cutDepth + 1), end, 3.4 * half);
    if (deep <= TAIL * half) return deep;
    const cut = yield* distance(Math.max(cutDepth, Math.LN2), end, half);
    return Math.max(TAIL * half, cut < Infinity ? Math.min(deep, 1.2 * cut) : 0);
  });
  const fallback = Math.max(1, Math.abs(x), ...sides.filter(Number.isFinite));
  const [left, right] = sides.map((side) => (side < Infinity ? side : fallback));
  return [Math.max(limits[0], x - left), Math.min(limits[1], x + right)];
}

function roundRange(extents: readonly Interval[]): Interval {
  const [from, to] = [Math.min(...extents.flat()), Math.max(...extents.flat())];
  const margin = Math.max((to - from) / 50, 1e-11 * Math.abs(from), 1e-90);
  return nice(from - margin, to + margin, 12);
}

/** Samples each trough and the whole range, then fills in where the curve is steep or has a peak. */
export function* sectioning(
  { field, troughs, floor, limits }: Peaks,
  axis: number,
  given: Interval,
  cutDepth: number,
  fine: boolean,
): Job<Section> {
  const alone = limits.length === 1;
  const ridges = troughs.map((trough) => ridge(field, trough, axis, limits, 10 * EXACT));
  const probe: Probe = alone
    ? ridges[0]
    : {
        axis,
        *at(x) {
          return lowest(yield* mapping(ridges, ({ at }) => at(x)));
        },
      };
  const xOf = ({ point }: Spot): number => point[axis];
  const automatic = given === EVERYWHERE;
  const extents = yield* mapping(troughs.entries(), ([i, trough]) =>
    extentOf(ridges[i], trough, limits[axis], cutDepth, automatic),
  );
  const range = automatic ? roundRange(extents) : given;
  const width = range[1] - range[0];

  const shares = [1e-3, 1e-2, ...evenly(0, 1, fine ? 16 : 6).slice(1)];
  const near = troughs.flatMap((trough, i) =>
    extents[i].flatMap((end) => shares.map((share) => xOf(trough) + share * (end - xOf(trough)))),
  );
  const across = evenly(...range, alone ? (fine ? 120 : 40) : fine ? 24 : 1);
  // While w is dragged the axis holds still, and may be wider than the range is by then.
  const beyond = evenly(0.2, 3.4, 16).flatMap((k) => {
    const out = (width * Math.expm1(k)) / 2;
    return alone && automatic ? [range[0] - out, range[1] + out] : [];
  });
  const known = new Set(troughs.map(xOf));
  const places = [...new Set([...near, ...across, ...beyond])].filter((x) => !known.has(x));
  const inOrder = (some: Spot[]): Spot[] => some.sort((a, b) => xOf(a) - xOf(b));
  const centres = alone || troughs.length === 1 ? troughs : yield* mapping(known, probe.at);
  let spots = inOrder([...centres, ...(yield* mapping(places, probe.at))]);

  const heightOf = ({ value }: Spot): number => Math.min(1, Math.exp(floor - value));
  for (let round = 0; round < 8; round++) {
    const steep = pairs(spots).filter(
      ([a, b]) =>
        Math.abs(heightOf(a) - heightOf(b)) > (fine ? 0.06 : 0.45) &&
        xOf(b) - xOf(a) > width / 4000,
    );
    const middles = steep.slice(0, 200).map(([a, b]) => (xOf(a) + xOf(b)) / 2);
    spots = inOrder([...spots, ...(yield* mapping(middles, probe.at))]);
  }

  const dips = spots.slice(1, -1).flatMap((spot, i): [Spot, Spot, Spot][] => {
    const [left, right] = [spots[i], spots[i + 2]];
    const isDip =
      spot.value + DRAWN < Math.max(left.value, right.value) &&
      lowest([spot, left, right]) === spot;
    return isDip && !known.has(xOf(spot)) && spot.value - floor < DEEP ? [[left, spot, right]] : [];
  });
  const bottoms = yield* mapping(dips.slice(0, 32), (dip) => narrowing(probe, dip, EXACT));
  return { probe, range, spots: inOrder([...new Set([...spots, ...bottoms])]) };
}

export const inRange = ({ probe, range, spots }: Section): Spot[] =>
  spots.filter(({ point }) => point[probe.axis] >= range[0] && point[probe.axis] <= range[1]);

/** The runs of neighbouring samples below a level, each with the samples just outside it. */
function runsBelow(
  spots: Spot[],
  level: Level,
): [before: Spot, first: Spot, last: Spot, after: Spot][] {
  const below = (i: number): boolean => i in spots && isBelow(spots[i], level);
  return spots.flatMap((first, i) => {
    if (!below(i) || below(i - 1)) return [];
    let end = i;
    while (below(end + 1)) end++;
    return [[spots[i - 1] ?? first, first, spots[end], spots[end + 1] ?? spots[end]]];
  });
}

function* endsOf(probe: Probe, level: Level, [before, first, last, after]: Spot[]): Job<Interval> {
  const from = before === first ? first : yield* crossing(probe, level, first, before);
  const to = after === last ? last : yield* crossing(probe, level, last, after);
  return [from.point[probe.axis], to.point[probe.axis]];
}

/** Where the information is within `depth` of the floor, with each end refined. */
export function* cutting(
  section: Section,
  { floor, slack }: Peaks,
  depth: number,
): Job<Interval[]> {
  const level = { floor, depth: Math.max(depth, slack), tolerance: EXACT };
  const runs = runsBelow(inRange(section), level);
  return union(yield* mapping(runs, (run) => endsOf(section.probe, level, run)));
}

/** Where the posterior is 1. A smooth peak is a point, although round-off would flatten its tip. */
export function* modeSetOf(section: Section, { floor, slack, troughs }: Peaks): Job<Interval[]> {
  const { probe, range } = section;
  const level = { floor, depth: slack + (troughs[0].point.length - 1) * 10 * EXACT, tolerance: 0 };
  return yield* mapping(runsBelow(inRange(section), level), function* (run) {
    const [from, to] = [run[1].point[probe.axis], run[2].point[probe.axis]];
    const places = troughs.map(({ point }) => point[probe.axis]);
    const x = places.find((place) => place >= from && place <= to) ?? from;
    const isFlat =
      slack < 1e-6 &&
      to - from > Math.min(troughs[0].steps[probe.axis], range[1] - range[0]) / 2000;
    return isFlat ? yield* endsOf(probe, level, run) : ([x, x] as Interval);
  });
}
