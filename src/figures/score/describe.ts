import { significant } from '../../ui/format.ts';
import type { Result } from './compute.ts';
import type { Values } from './parameters.ts';

export function formulaOf({ bend, k }: Values): string {
  const unit = k === 1 ? '' : `${significant(k)} `;
  if (bend === 0) return `S(a) = −${unit}log a`;
  const named = { 1: '1/a − 1', [-1]: '1 − a' }[bend];
  return named ? `S(a) = ${unit ? `${unit}(${named})` : named}` : 'your score S';
}

export function describe(result: Result, { bend }: Values): string {
  const { scoreOfA, scoreOfB, scoreOfProduct, excess, addsUp } = result;
  const apart = `The sources score ${significant(scoreOfA)} and ${significant(scoreOfB)}, and their product scores ${significant(scoreOfProduct)}`;
  if (!addsUp)
    return `${apart}: ${significant(Math.abs(excess))} ${excess > 0 ? 'more' : 'less'} than the sum. This score does not add up.`;
  return bend === 0
    ? `${apart}, exactly the sum. In any unit k, the books balance at the posterior.`
    : `${apart}. That adds up here, but not for every pair of sources.`;
}
