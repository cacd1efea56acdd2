import { fixed } from '../../ui/format.ts';
import { decimals } from '../shared/decimals.ts';
import type { Result } from './compute.ts';
import { INTEGRALS } from './integrals.ts';
import { byCuts, type Values } from './parameters.ts';

export function describe({ length, built, integrals, sugeno }: Result, values: Values): string {
  const { level, integral } = values;
  const { name, term } = INTEGRALS[integral];
  const layer = byCuts(values)
    ? `On the cut at ${level}, the ${integral === 'upper' ? 'best' : 'worst'} payoff is ${fixed(length, 2)}.`
    : `A payoff of at least ${level} has ${term} ${fixed(length, 2)}.`;
  const whole = `the ${name} expectation, ${decimals(integrals[integral])}`;
  return [
    level < 1
      ? `${layer} The layers so far make ${decimals(built)} of ${whole}.`
      : `All the layers are in, and their area is ${whole}.`,
    values.sugeno && `Sugeno’s square has side ${decimals(sugeno[integral])}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
