// Generalised Bayes (B, App. B) integrates where the possibilistic posterior takes a supremum.
import { bisector, cumsum, range as indices, max, pairs, sum } from 'd3-array';
import { reaching } from '../../numerics/costly/crossing.ts';
import { along, mapping, type Spot } from '../../numerics/costly/probe.ts';
import type { Interval } from '../../numerics/interval.ts';
import type { Job } from '../../numerics/job.ts';
import type { Point } from '../../numerics/trace.ts';
import { informationBetween, mix } from './between.ts';
import type { Peaks } from './peaks.ts';
import { inRange, type Section } from './profile.ts';
import { IMPOSSIBLE, type Marginal } from './solution.ts';

const NEGLIGIBLE = 13;
const PARTS = 24;
const MOST_NODES = 400;

/** The log of the area under the slice through a spot on the ridge, scaled to height 1 there. */
function* logWidth(
  peaks: Peaks,
  spot: Spot,
  axis: number,
  range: Interval,
  fine: boolean,
): Job<number> {
  const slice = along(peaks.field, spot.point, axis);
  const centre = spot.point[axis];
  const level = { floor: spot.value, depth: 0.5, tolerance: 0.1 };
  const guess = peaks.troughs[0].steps[axis];
  const ends = [Math.min(range[0], centre), Math.max(range[1], centre)];
  const edges = yield* mapping(ends, (end) => reaching(slice, level, spot, guess, end));
  // One step for both sides: the trapezoid rule then converges fast on a smooth curve.
  const halfWidth = (edges[1].point[axis] - edges[0].point[axis]) / 2;
  let area = 0;
  for (const end of ends) {
    let [x, height, step] = [centre, 1, halfWidth * (fine ? 0.25 : 1)];
    for (let k = 1; k <= MOST_NODES && x !== end && height > Math.exp(-NEGLIGIBLE); k++) {
      const next = end > x ? Math.min(end, x + step) : Math.max(end, x - step);
      const nextHeight = Math.exp(Math.min(NEGLIGIBLE, spot.value - (yield* slice.at(next)).value));
      area += (Math.abs(next - x) * (height + nextHeight)) / 2;
      [x, height] = [next, nextHeight];
      if (k * step > 6 * halfWidth) step *= 1.1;
    }
  }
  return Math.log(Math.max(area, Number.MIN_VALUE));
}

/** Absent if the product has no area, or if two unknowns have several peaks, which one slice could miss. */
export function* marginalOf(
  peaks: Peaks,
  sections: readonly Section[],
  axis: number,
  cut: readonly Interval[],
  fine: boolean,
): Job<Marginal | undefined> {
  const other = sections[1 - axis];
  if (other && peaks.troughs.length > 1) return undefined;
  const samples = yield* mapping(inRange(sections[axis]), function* (spot) {
    const information = Math.min(IMPOSSIBLE, Math.max(0, spot.value - peaks.floor));
    let width = other ? -IMPOSSIBLE : 0;
    if (other && information < 3 * NEGLIGIBLE)
      width = yield* logWidth(peaks, spot, 1 - axis, other.range, fine);
    return { x: spot.point[axis], information, width };
  });
  const tallest = max(samples, ({ information, width }) => width - information) as number;
  const cells = pairs(samples).flatMap(([a, b]) =>
    indices(PARTS).map((k) => {
      const [share, size] = [(k + 0.5) / PARTS, (b.x - a.x) / PARTS];
      const information = informationBetween(a.information, b.information, share);
      const height = Math.exp(mix(a.width, b.width, share) - information - tallest);
      return { x: mix(a.x, b.x, share), size, height, area: height * size };
    }),
  );
  const running = cumsum(cells, ({ area }) => area);
  const total = running.at(-1) ?? 0;
  if (!Number.isFinite(1 / total)) return undefined;

  function quantile(share: number): number {
    const i = bisector((a: number, b: number) => a - b).left(running, share * total);
    const { x, size, area } = cells[i];
    return x + size * (0.5 - (running[i] - share * total) / area);
  }
  const areaOver = ([from, to]: Interval): number =>
    sum(
      cells,
      ({ x, size, height }) =>
        height * Math.max(0, Math.min(to, x + size / 2) - Math.max(from, x - size / 2)),
    );
  const top = max(cells, ({ height }) => height) as number;
  const every = fine ? PARTS : PARTS / 4;
  return {
    mean: sum(cells, ({ x, area }) => x * (area / total)),
    interval: [quantile(0.025), quantile(0.975)],
    ofCut: Math.min(1, sum(cut, areaOver) / total),
    // With one unknown it has the posterior's own shape.
    density: other
      ? cells.filter((_, i) => i % every === 0).map(({ x, height }): Point => [x, height / top])
      : [],
  };
}
