import { type Ellipsoid, inflate } from '../../filtering/ellipsoid.ts';
import { SIGMAS } from '../../filtering/espf.ts';
import type { Model } from '../../filtering/model.ts';
import { bending, cloudOf, type Fix, planeModel } from '../../filtering/plane.ts';
import { diagonal, scaled, triangularise } from '../../numerics/matrix.ts';
import { polar, RADIANS } from '../shared/ellipses.ts';
import type { Values } from './parameters.ts';

/** The support that the last measurement left. A reopened model starts from the same bounds. */
export const LAST: Ellipsoid = { centre: [-3.9, 0], factor: diagonal([0.55, 1.9]) };

/** The states that the sensor's bound allows, given its reading. */
export const allowedBy = ({ x, y, major, minor, tilt }: Values): Ellipsoid => ({
  centre: [x, y],
  factor: triangularise(
    cloudOf([polar(major, tilt * RADIANS), polar(minor, (tilt + 90) * RADIANS)]),
  ),
});

/** The reader sets hard bounds, and a model holds standard deviations. */
export const modelOf = (bend: number, noise: number, sensor = LAST): Model<Fix> =>
  planeModel({
    move: bending(bend, LAST.centre[0]),
    gust: noise / SIGMAS.process,
    sensorNoise: scaled(sensor.factor, 1 / SIGMAS.sensor),
    fresh: inflate(LAST, 1 / SIGMAS.state).factor,
  });
