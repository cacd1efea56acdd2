// The unscented Kalman filter (G eqs. 29–30) on scaled sigma points, redrawn before each update.
import {
  beside,
  cholesky,
  dot,
  gram,
  type Matrix,
  outer,
  shifted,
  solveLower,
  transpose,
  type Vector,
  whiten,
} from '../numerics/matrix.ts';
import type { Ellipsoid } from './ellipsoid.ts';
import type { Cloud, Model, Timed } from './model.ts';

const BETA = 2;

/** With κ = 0, the points lie α√n standard deviations out. */
function sigmaPoints({ centre, factor }: Ellipsoid, alpha: number): Cloud {
  const reach = alpha * Math.sqrt(centre.length);
  return factor.map((row, i) =>
    [centre[i]].concat(
      row.map((entry) => centre[i] + reach * entry),
      row.map((entry) => centre[i] - reach * entry),
    ),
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
  const mean = cloud.map((row) => row[0] + weight * row.reduce((sum, x) => sum + (x - row[0]), 0));
  const offsets = shifted(cloud, mean, -1);
  const weighted = offsets.map((row) => row.map((x, j) => x * (j === 0 ? centreWeight : weight)));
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
      const covariance = gram(prediction.factor).map((row, i) =>
        row.map((entry, j) => entry - dot(gain[i], gain[j])),
      );
      return {
        centre: prediction.centre.map((entry, i) => entry + dot(gain[i], innovation)),
        factor: cholesky(covariance),
      };
    },
  };
}
