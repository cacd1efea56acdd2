import { sum } from 'd3-array';
import { type Ellipsoid, inflate, place } from '../../filtering/ellipsoid.ts';
import { mvee } from '../../filtering/mvee.ts';
import { bending, cloudOf, planeModel, pointsOf } from '../../filtering/plane.ts';
import { predictGaussian } from '../../filtering/ukf.ts';
import { diagonal, identity, multiply } from '../../numerics/matrix.ts';
import type { Point } from '../../numerics/trace.ts';
import type { Stage } from '../core/declaration.ts';
import {
  fillingOf,
  outlineOf,
  polar,
  RADIANS,
  reachesOf,
  stretchesOf,
} from '../shared/ellipses.ts';
import { countsIn, GRIDS } from './grids.ts';
import type { Values } from './parameters.ts';

/** Where the set starts. The map brings its centre to the origin. */
export const START = -4.2;

/** What one filter makes of the map. */
export interface Fit {
  placed: Point[];
  moved: Point[];
  ellipse: Ellipsoid;
  /** The share of the true image's area inside the ellipse, to about 0.01. */
  held: number;
}

export interface Result {
  start: Ellipsoid;
  image: Point[];
  /** The start is the Gaussian's √2 σ ellipse, on which its sigma points lie. So is this one. */
  ukf: Fit;
  espf: Fit;
  /** The stretches of the image's rim that the MVEE leaves out. */
  escaped: Point[][];
  counts: ReturnType<typeof countsIn>;
}

export function compute(values: Values, stage: Stage): Result {
  const { bend, length, thickness, turn, grid } = values;
  const move = bending(bend, START);
  const start = { centre: [START, 0], factor: diagonal([thickness, length]) };
  const filling = fillingOf(start);
  const filled = filling.map(move);
  // The map stretches area by this much at each point.
  const weights = filling.map(([x]) => 1 + bend * (x - START));
  const fitOf = (placed: Point[], ellipse: Ellipsoid): Fit => ({
    placed,
    moved: placed.map(move),
    ellipse,
    held: sum(reachesOf(ellipse, filled), (r, i) => (r <= 1 ? weights[i] : 0)) / sum(weights),
  });

  const model = planeModel({ move, gust: 0, sensorNoise: identity(2), fresh: identity(2) });
  const gaussian = predictGaussian(model, inflate(start, Math.SQRT1_2), 1, 1);
  // With α = 1 the sigma points are the level-2 grid.
  const ukf = fitOf(pointsOf(place(start, GRIDS.two)), inflate(gaussian, Math.SQRT2));

  const rotation = cloudOf([polar(1, turn * RADIANS), polar(1, (turn + 90) * RADIANS)]);
  const placed = place(start, multiply(rotation, GRIDS[grid]));
  const { centre, factor } = mvee(model.advance(placed, 1), 1e-5);
  const espf = fitOf(pointsOf(placed), { centre, factor });

  const image = outlineOf(start).map(move);
  const escaped = stretchesOf(image, espf.ellipse, false);
  return { start, image, ukf, espf, escaped, counts: stage(countsIn, values.n) };
}
