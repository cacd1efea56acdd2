import type { Interval } from '../../numerics/interval.ts';
import { listed, resolving, significant, stretch } from '../../ui/format.ts';
import type { Result } from './compute.ts';
import type { Values } from './parameters.ts';

export const nameOf = (w: number): string => (w === 1 ? 'f' : 'fʷ');

const where = (stretches: Interval[]): string =>
  listed(stretches.map((each) => `from ${stretch(each, resolving(1))}`));

export function describe({ relation, lower, higher }: Result, { view, w, share }: Values): string {
  if (view === 'split') {
    return `f is split into the powers ${share} and ${significant(1 - share, 12)}. Neither share says more than f, and their product, the dots, is f again.`;
  }
  const f = w === 1 ? 'f' : `f to the power ${w}`;
  return {
    equal: `${f} and g are the same function.`,
    more: `${f} is more informative than g: it is nowhere higher, and it is lower ${where(lower)}.`,
    less: `${f} is less informative than g: it is nowhere lower, and it is higher ${where(higher)}.`,
    incomparable: `Incomparable: ${f} is lower than g ${where(lower)}, but higher ${where(higher)}.`,
  }[relation];
}
