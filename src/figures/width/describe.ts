import { significant } from '../../ui/format.ts';
import { decimals } from '../shared/decimals.ts';
import type { Result } from './compute.ts';
import type { Measure, Values } from './parameters.ts';

export const NAMES: Record<Measure, string> = {
  area: 'area',
  wasserstein: 'Wasserstein',
  kernel: 'eq. 37',
  table: 'eq. 38',
  variation: 'total variation',
};

export function describe({ widths, event, probabilityAllowed }: Result, values: Values): string {
  const { measure, critical } = values;
  const verdict = probabilityAllowed
    ? `below ${critical}, so the paper’s rule allows probability`
    : `not below ${critical}, so the paper’s rule keeps possibility`;
  return [
    probabilityAllowed === null
      ? `The width by ${NAMES[measure]} needs an unclipped trapezoid with no floor, which this is not.`
      : `The width by ${NAMES[measure]} is ${decimals(widths[measure])}: ${verdict}.`,
    `The probability that x\u00a0≤\u00a0${values.event} lies between ${significant(event.necessity, 2)} and ${significant(event.possibility, 2)}.`,
  ].join(' ');
}
