// A filter's steps against the truth that it never saw.
import { SIGMAS } from '../filtering/espf.ts';
import type { Step } from '../filtering/filters.ts';
import { dot, whiten } from '../numerics/matrix.ts';
import { FIRST_BIAS } from './model.ts';
import type { Passes } from './scenario.ts';

type Truth = Passes['truth'][number];

/** In metres. */
export const positionError = ({ estimate: { centre } }: Step, { state }: Truth): number =>
  1000 * Math.hypot(centre[0] - state[0], centre[1] - state[1], centre[2] - state[2]);

/**
 * Whether the whole true state, with the biases once the filter has them, lies in its support. For
 * the UKF that is the ellipsoid which it would hand to the ESPF.
 */
export function holdsTruth({ filter, estimate }: Step, truth: Truth, station: number): boolean {
  const actual = (i: number): number =>
    truth.state[i] ?? (i === FIRST_BIAS + station ? truth.bias / 1000 : 0);
  const unit = whiten(
    estimate.factor,
    estimate.centre.map((entry, i) => actual(i) - entry),
  );
  return dot(unit, unit) <= (filter === 'ukf' ? SIGMAS.state ** 2 : 1);
}
