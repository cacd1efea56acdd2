// A target that the filters believe flies due east, one unit a step, through random gusts.
import { range } from 'd3-array';
import type { Ellipsoid } from '../../filtering/ellipsoid.ts';
import { type Fix, planeModel } from '../../filtering/plane.ts';
import { diagonal } from '../../numerics/matrix.ts';
import { normalDraws } from '../../numerics/random.ts';
import type { Point } from '../../numerics/trace.ts';
import type { Row } from '../core/parameters.ts';

export const STEPS = 60;
/** Steps between waypoints. */
export const LEG = 12;
/** How many numbers a reading has. */
export const DEGREES = 2;
/** A consistent filter's NIS passes this at 5% of its steps. */
export const LINE = -2 * Math.log(0.05);

const GUST = 0.1;
const SENSOR = diagonal([0.5, 0.5]);

export const MODEL = planeModel({
  move: ([x, y]) => [x + 1, y],
  gust: GUST,
  sensorNoise: SENSOR,
  fresh: SENSOR,
});

export interface Flight {
  guess: Ellipsoid;
  truth: Point[];
  fixes: Fix[];
}

/** On a level route the truth obeys the model exactly. The steering is what the model lacks. */
export function fly(route: Row, seed: number): Flight {
  const draw = normalDraws(seed);
  const read = ([x, y]: Point): Point => [x + SENSOR[0][0] * draw(), y + SENSOR[1][1] * draw()];
  let place: Point = [0, route[0]];
  const guess = { centre: [...read(place)], factor: SENSOR };
  const truth = range(STEPS).map((step) => {
    const leg = Math.floor(step / LEG);
    const steering = (route[leg + 1] - route[leg]) / LEG;
    place = [place[0] + 1 + GUST * draw(), place[1] + steering + GUST * draw()];
    return place;
  });
  return { guess, truth, fixes: truth.map((point, i) => ({ t: i + 1, place: read(point) })) };
}
