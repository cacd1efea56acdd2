import { significant } from '../../ui/format.ts';
import { decimals } from '../shared/decimals.ts';
import type { Result } from './compute.ts';
import type { Values } from './parameters.ts';

export function describe({ steps }: Result, { step, width }: Values): string {
  const now = steps[step];
  const when =
    step === 0 ? 'Before any observation' : `After ${step} observation${step > 1 ? 's' : ''}`;
  if (!now)
    return `${when}, no state fits them all. This is total conflict, and there is nothing to integrate.`;
  return [
    `${when}, the expectation of f lies between ${decimals(now.lower)} and ${decimals(now.upper)}.`,
    now.lebesgue === null
      ? 'π has no area left, so there is no Lebesgue value.'
      : `The Lebesgue value is ${decimals(now.lebesgue)}, a gap of ${decimals(now.gap)} from the upper end.`,
    now.consistency < 1 &&
      `The observations disagree: their minimum reaches only ${significant(now.consistency, 2)}, and is rescaled to 1.`,
    now.widths[width] === null &&
      'The paper’s width needs an unclipped symmetric trapezoid, which this is not.',
  ]
    .filter(Boolean)
    .join(' ');
}
