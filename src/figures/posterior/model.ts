// From the figure's flat values to the library's inputs.
import type { Loss } from '../../possibility/losses/index.ts';
import type { Prior } from '../../possibility/priors.ts';
import type { Row } from '../core/parameters.ts';
import type { Values } from './parameters.ts';
import { SETTINGS } from './settings.ts';

export const dataOf = (values: Values): Row => SETTINGS[values.source].data ?? values.data;

export function priorOf({ prior: type, mean, sd, second, height, corners }: Values): Prior {
  switch (type) {
    case 'gaussian':
      return { type, mean, sd };
    case 'trapezoid':
      return { type, corners };
    case 'two-peaked':
      return { type, means: [mean, second], sd, height };
    case 'vacuous':
      return { type };
  }
}

export function lossOf(values: Values): Loss {
  const { loss: type, scale, heads, tails } = values;
  const data = dataOf(values);
  switch (type) {
    case 'binomial':
      return { type, n: heads + tails, successes: heads };
    case 'huber':
      return { type, data, delta: scale };
    case 'zero-one':
      return { type, data, tolerance: scale };
    case 'normal':
      return { type, data, sigma: scale };
    case 'cauchy':
      return { type, data, scale };
    default:
      return { type, data };
  }
}
