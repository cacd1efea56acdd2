import type { Interval } from '../../numerics/interval.ts';
import { resolving, significant } from '../../ui/format.ts';
import type { Result } from './compute.ts';
import type { Values } from './parameters.ts';

const place = resolving(1);
const where = (stretches: Interval[]): string =>
  stretches.map(([from, to]) => `between ${place(from)} and ${place(to)}`).join(', and ');

export function describe({ relation, lower, higher }: Result, { view, w, share }: Values): string {
  if (view === 'split') {
    return `f is split into the powers ${share} and ${significant(1 - share, 12)}. Neither share says more than f, and their product, the dots, is f again.`;
  }
  const f = w === 1 ? 'f' : `f to the power ${w}`;
  return {
    equal: `${f} and g are the same function.`,
    more: `${f} is more informative than g: it is nowhere higher, and it dips below ${where(lower)}.`,
    less: `${f} is less informative than g: it is nowhere lower, and it rises above ${where(higher)}.`,
    incomparable: `Incomparable: ${f} dips below g ${where(lower)}. It rises above g ${where(higher)}.`,
  }[relation];
}
