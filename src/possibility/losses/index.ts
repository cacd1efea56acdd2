import { fsum } from 'd3-array';
import {
  checkInteger,
  checkNumber,
  checkNumbers,
  SMALLEST,
  unknownOption,
} from '../../numerics/checks.ts';
import { constant, type Piecewise, parabola } from '../../numerics/piecewise.ts';
import { binomialLoss } from './binomial.ts';
import { cauchyLoss } from './cauchy.ts';
import { robustLoss } from './robust.ts';
import { zeroOneLoss } from './zero-one.ts';

type Data = { data: readonly number[] | Float64Array };

/** Each is summed over the data, with r = y − θ. */
export type Loss =
  | ({ type: 'squared' | 'absolute' } & Data)
  | ({ type: 'huber'; delta: number } & Data)
  | ({ type: 'zero-one'; tolerance: number } & Data)
  | ({ type: 'normal'; sigma: number } & Data)
  | ({ type: 'cauchy'; scale: number } & Data)
  | { type: 'binomial'; n: number; successes: number };

export const LOSS_TYPES = [
  'squared',
  'absolute',
  'huber',
  'zero-one',
  'normal',
  'cauchy',
  'binomial',
] as const;

const MOST_DATA = 1_000_000;

/** ℓ(θ) up to a constant, which the update ignores (B, axiom A2.5). */
export function lossFunction(loss: Loss): Piecewise {
  if (!LOSS_TYPES.includes(loss?.type)) return unknownOption('loss.type', loss?.type, LOSS_TYPES);
  if (loss.type === 'binomial') {
    checkInteger('loss.n', loss.n, 0, Number.MAX_SAFE_INTEGER);
    checkInteger('loss.successes', loss.successes, 0, loss.n);
    return [binomialLoss(loss.n, loss.successes)];
  }

  const { data } = loss;
  checkNumbers('loss.data', data, 0, MOST_DATA);
  if (data.length === 0) return [constant(0)];
  const squares = (weight: number): Piecewise => [
    parabola(fsum(data) / data.length, weight * data.length),
  ];

  switch (loss.type) {
    case 'squared':
      return squares(1);
    case 'normal':
      checkNumber('loss.sigma', loss.sigma, SMALLEST);
      return squares(1 / (2 * loss.sigma ** 2));
    case 'absolute':
      return [robustLoss(data, 0, 1)];
    case 'huber':
      checkNumber('loss.delta', loss.delta, SMALLEST);
      return [robustLoss(data, loss.delta, loss.delta)];
    case 'zero-one':
      checkNumber('loss.tolerance', loss.tolerance, 0);
      return zeroOneLoss(data, loss.tolerance);
    case 'cauchy':
      checkNumber('loss.scale', loss.scale, SMALLEST);
      return [cauchyLoss(data, loss.scale)];
  }
}
