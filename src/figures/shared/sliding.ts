import type { Interval } from '../../numerics/interval.ts';
import type { NumberParameter } from '../core/parameters.ts';

interface State<Name extends string> {
  values: Record<Name, number>;
  set(change: Partial<Record<Name, number>>): void;
}

/** The props of a `Handle` that moves one number over the whole of its declared range. */
export function sliding<Name extends string>(
  parameters: Record<NoInfer<Name>, NumberParameter>,
  name: Name,
  { values, set }: State<NoInfer<Name>>,
) {
  const { label, symbol, term, min, max, step = 1 } = parameters[name];
  return {
    label: `${label}${symbol ? ` ${symbol}` : ''}, in the plot`,
    term,
    value: values[name],
    range: [min, max] as Interval,
    step,
    onChange: (to: number) => set({ [name]: to } as Record<Name, number>),
  };
}
