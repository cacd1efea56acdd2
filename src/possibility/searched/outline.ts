import { polygonContains } from 'd3-polygon';
import { type Level, reaching } from '../../numerics/costly/crossing.ts';
import { along, type Field, mapping, type Spot } from '../../numerics/costly/probe.ts';
import { ridge, type Trough } from '../../numerics/costly/ridge.ts';
import type { Interval } from '../../numerics/interval.ts';
import type { Job } from '../../numerics/job.ts';
import { levelFrom, type Peaks } from './peaks.ts';

/**
 * The contour round one trough. It follows the valley to the level each way, and then goes out to
 * the level on both sides of it, so every vertex is on the contour however thin or curved that is.
 */
function* contour(
  field: Field,
  trough: Trough,
  level: Level,
  box: readonly Interval[],
  columns: number,
): Job<Spot[]> {
  const valley = ridge(field, trough, 0, box, level.tolerance);
  const stride = trough.steps[0] * Math.sqrt(2 * level.depth);
  const tips = yield* mapping(box[0], (end) => reaching(valley, level, trough, stride, end));
  const [from, to] = tips.map(({ point }) => point[0]);
  const sides: Spot[][] = [[], []];
  const spreads = sides.map(() => Math.SQRT2 * trough.steps[1]);

  for (let k = 0; k <= columns; k++) {
    // Closer together at the tips, which spaces the vertices of an ellipse evenly.
    const x = from + ((to - from) * (1 - Math.cos((Math.PI * k) / columns))) / 2;
    const middle = k % columns === 0 ? tips[k / columns] : yield* valley.at(x);
    const depth = level.depth - (middle.value - level.floor);
    const column = along(field, middle.point, 1);
    for (const side of [0, 1]) {
      let edge = middle;
      if (depth > 2 * level.tolerance) {
        const rest = { floor: middle.value, depth, tolerance: level.tolerance };
        edge = yield* reaching(column, rest, middle, spreads[side] * depth ** 0.5, box[1][side]);
        spreads[side] = Math.abs(edge.point[1] - middle.point[1]) / depth ** 0.5 || spreads[side];
      }
      sides[side].push(edge);
    }
  }
  return [...sides[0], ...sides[1].reverse()];
}

const pairOf = ({ point }: Spot): [number, number] => [point[0], point[1]];

/** For each trough, its contour at this depth, or none if it is too shallow or another holds it. */
export function* outlining(
  { field, troughs, floor }: Peaks,
  depth: number,
  tolerance: number,
  box: readonly Interval[],
  columns: number,
): Job<Spot[][]> {
  const outlines: Spot[][] = [];
  for (const trough of troughs) {
    const level = levelFrom(trough, floor, depth, tolerance);
    const held = outlines.some(
      (outline) => outline.length > 0 && polygonContains(outline.map(pairOf), pairOf(trough)),
    );
    const drawn = level.depth > 0 && !held;
    outlines.push(drawn ? yield* contour(field, trough, level, box, columns) : []);
  }
  return outlines;
}
