// Ellipses in the plane, as points to draw and to count.
import { mean, range } from 'd3-array';
import { type Ellipsoid, place, toUnits } from '../../filtering/ellipsoid.ts';
import { cloudOf, pointsOf } from '../../filtering/plane.ts';
import { type Matrix, squaredLengths } from '../../numerics/matrix.ts';
import type { Point } from '../../numerics/trace.ts';

export const RADIANS = Math.PI / 180;

export const polar = (radius: number, angle: number): Point => [
  radius * Math.cos(angle),
  radius * Math.sin(angle),
];

/** The unit circle, ending where it starts. */
export const circleOf = (sides: number): Matrix =>
  cloudOf(range(sides + 1).map((k) => polar(1, (2 * Math.PI * k) / sides)));

const CIRCLE = circleOf(72);
const SEEDS = 400;
/** Spread evenly over the unit disc, like the seeds of a sunflower. */
const DISC = cloudOf(
  range(SEEDS).map((k) => polar(Math.sqrt((k + 0.5) / SEEDS), k * Math.PI * (3 - Math.sqrt(5)))),
);

export const outlineOf = (ellipse: Ellipsoid, circle = CIRCLE): Point[] =>
  pointsOf(place(ellipse, circle));

/** Points that each stand for an equal share of the ellipse's area. */
export const fillingOf = (ellipse: Ellipsoid): Point[] => pointsOf(place(ellipse, DISC));

export const areaOf = ({ factor: [[a, b], [c, d]] }: Ellipsoid): number =>
  Math.PI * Math.abs(a * d - b * c);

/** For each point, how far the ellipse would have to be scaled to reach it. */
export const reachesOf = (ellipse: Ellipsoid, points: readonly Point[]): number[] =>
  points.length === 0 ? [] : squaredLengths(toUnits(ellipse, cloudOf(points))).map(Math.sqrt);

/** The stretches of a line that lie inside the ellipse, or outside it. */
export function stretchesOf(
  line: readonly Point[],
  ellipse: Ellipsoid,
  inside: boolean,
): Point[][] {
  // The margin keeps a line that runs along the rim inside it.
  const excess = reachesOf(ellipse, line).map((reach) => reach - 1.001);
  const wanted = (i: number): boolean => excess[i] <= 0 === inside;
  const stretches: Point[][] = [[]];
  line.forEach(([x, y], i) => {
    if (i > 0 && wanted(i) !== wanted(i - 1)) {
      const back = excess[i] / (excess[i] - excess[i - 1]);
      if (wanted(i)) stretches.push([]);
      stretches.at(-1)?.push([x + back * (line[i - 1][0] - x), y + back * (line[i - 1][1] - y)]);
    }
    if (wanted(i)) stretches.at(-1)?.push([x, y]);
  });
  return stretches.filter((stretch) => stretch.length > 0);
}

/** The outline of what two ellipses share. It is convex, so its points can be sorted by angle. */
export function overlapOf(a: Ellipsoid, b: Ellipsoid): Point[] {
  const rim = [stretchesOf(outlineOf(a), b, true), stretchesOf(outlineOf(b), a, true)].flatMap(
    (stretches) => stretches.flat(),
  );
  const [cx, cy] = [0, 1].map((axis) => mean(rim, (point) => point[axis]) ?? 0);
  return rim
    .map((point) => ({ point, angle: Math.atan2(point[1] - cy, point[0] - cx) }))
    .sort((p, q) => p.angle - q.angle)
    .map(({ point }) => point);
}
