// The unscented Kalman filter (G eqs. 29–30) on scaled sigma points, redrawn before each update.
import {
  accumulate,
  affine,
  beside,
  cholesky,
  dot,
  gram,
  type Matrix,
  outer,
  scaled,
  shifted,
  solveLower,
  transpose,
  type Vector,
  whiten,
  zeros,
} from '../numerics/matrix.ts';
import { type Ellipsoid, pointAt } from './ellipsoid.ts';
import type { Cloud, Model, Timed } from './model.ts';

const BETA = 2;

/** With κ = 0, the points lie α√n standard deviations out. */
function sigmaPoints({ centre, factor }: Ellipsoid, alpha: number): Cloud {
  const reach = alpha * Math.sqrt(centre.length);
  return factor.map((row, i) =>
    [centre[i]].concat(affine(row, reach, centre[i]), affine(row, -reach, centre[i])),
  );
}

interface Moments {
  mean: Vector;
  offsets: Matrix;
  /** The offsets times their covariance weights. */
  weighted: Matrix;
}

function momentsOf(cloud: Cloud, alpha: number): Moments {
  const weight = 1 / (alpha * alpha * (cloud[0].length - 1));
  const centreWeight = 2 - alpha ** -2 - alpha * alpha + BETA;
  // Summed about the first point: for a small α the weights are huge and of both signs.
  const mean = zeros(cloud.length);
  cloud.forEach((row, i) => {
    let total = 0;
    for (let j = 1; j < row.length; j++) total += row[j] - row[0];
    mean[i] = row[0] + weight * total;
  });
  const offsets = shifted(cloud, mean, -1);
  const weighted = scaled(offsets, weight);
  for (let i = 0; i < offsets.length; i++) weighted[i][0] = centreWeight * offsets[i][0];
  return { mean, offsets, weighted };
}

const covarianceFactor = ({ offsets, weighted }: Moments, noise: Matrix): Matrix =>
  cholesky(outer(beside(weighted, noise), beside(offsets, noise)));

export function predictGaussian<M extends Timed>(
  model: Model<M>,
  belief: Ellipsoid,
  seconds: number,
  alpha: number,
): Ellipsoid {
  const moments = momentsOf(model.advance(sigmaPoints(belief, alpha), seconds), alpha);
  const noise = model.processNoise(seconds, belief.centre.length);
  return { centre: moments.mean, factor: covarianceFactor(moments, noise) };
}

export interface GaussianCheck {
  /** The normalised innovation squared: χ² with as many degrees as the reading has numbers. */
  nis: number;
  update(): Ellipsoid;
}

export function checkGaussian<M extends Timed>(
  model: Model<M>,
  prediction: Ellipsoid,
  measurement: M,
  alpha: number,
): GaussianCheck {
  const points = sigmaPoints(prediction, alpha);
  const readings = momentsOf(model.observe(points, measurement), alpha);
  const spread = covarianceFactor(readings, model.sensorNoise);
  const innovation = whiten(
    spread,
    model.reading(measurement).map((y, k) => y - readings.mean[k]),
  );
  return {
    nis: dot(innovation, innovation),
    update() {
      const cross = outer(readings.weighted, shifted(points, prediction.centre, -1));
      const gain = transpose(solveLower(spread, cross));
      const covariance = gram(prediction.factor);
      gram(gain).forEach((row, i) => {
        accumulate(covariance[i], -1, row);
      });
      return {
        centre: pointAt({ centre: prediction.centre, factor: gain }, innovation),
        factor: cholesky(covariance),
      };
    },
  };
}
