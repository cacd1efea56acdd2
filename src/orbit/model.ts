import { type Ellipsoid, longestAxis } from '../filtering/ellipsoid.ts';
import { LostTrack, type Model } from '../filtering/model.ts';
import { accumulate, diagonal, matrixOf, scaled, vectorOf, zeros } from '../numerics/matrix.ts';
import { COARSE_ARC, Crash, mover, type State } from './dynamics.ts';
import { INITIAL_SIGMAS, type Measurement, SENSOR_SIGMAS } from './scenario.ts';
import { STATIONS, sight } from './stations.ts';

/** After a reopening, each station's range bias follows the seven orbital coordinates. */
export const FIRST_BIAS = 7;

// km/s², held over each gap between measurements.
const ACCELERATION_SIGMA = 7e-11;
// km. At the ESPF's five sigmas, a bias of up to 100 m.
const BIAS_SIGMA = 0.02;
// km. Past this the orbit's curve is far too strong for a few points to sample.
const WIDEST = 2000;

export const initialBelief = (guess: State): Ellipsoid => ({
  centre: vectorOf(guess),
  factor: diagonal(INITIAL_SIGMAS),
});

export function orbitModel(guess: State, noise = 1): Model<Measurement> {
  const move = mover(COARSE_ARC);
  return {
    advance(cloud, seconds) {
      try {
        return move(cloud, seconds);
      } catch (error) {
        throw error instanceof Crash ? new LostTrack('its estimate met the Earth') : error;
      }
    },
    processNoise(seconds, n) {
      const factor = matrixOf(n, () => zeros(3));
      for (let axis = 0; axis < 3; axis++) {
        factor[axis][axis] = (ACCELERATION_SIGMA * seconds * seconds) / 2;
        factor[axis + 3][axis] = ACCELERATION_SIGMA * seconds;
      }
      return factor;
    },
    observe(cloud, { station, t }) {
      const readings = sight(station, t, cloud);
      if (cloud.length > FIRST_BIAS) accumulate(readings[0], 1, cloud[FIRST_BIAS + station]);
      return readings;
    },
    reading: ({ range, rangeRate }) => [range, rangeRate],
    sensorNoise: scaled(diagonal(SENSOR_SIGMAS), noise),
    reopen: (centre, widening) => ({
      centre: vectorOf([...centre.slice(0, 6), guess[6], ...zeros(STATIONS.length)]),
      factor: diagonal([
        ...INITIAL_SIGMAS.map((sigma, i) => (i < 6 ? sigma * widening : sigma)),
        ...STATIONS.map(() => BIAS_SIGMA),
      ]),
    }),
    objection: (estimate) =>
      longestAxis(estimate, 3) < WIDEST ? undefined : `its uncertainty grew past ${WIDEST} km`,
  };
}
