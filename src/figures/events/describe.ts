import { listed, resolving, stretch } from '../../ui/format.ts';
import { sayNecessity, sayPossibility } from '../shared/degrees.ts';
import { endsOf } from '../shared/event.ts';
import type { Result } from './compute.ts';
import type { Values } from './parameters.ts';

const kilometres = resolving(1);

export function describe(result: Result, values: Values): string {
  const { cut } = result;
  const place = `${values.outside ? 'all but ' : ''}${stretch(endsOf(values), kilometres)} km`;
  const pieces =
    cut.length > 2
      ? `in ${cut.length} pieces`
      : `${listed(cut.map((piece) => stretch(piece, kilometres)))} km`;
  return `The event A, ${place}, has possibility ${sayPossibility(result)} and necessity ${sayNecessity(result)}. The cut at α = ${values.alpha} is ${pieces}.`;
}
