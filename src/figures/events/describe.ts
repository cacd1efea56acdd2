import { listed, resolving, stretch } from '../../ui/format.ts';
import { sayNecessity, sayPossibility } from '../shared/degrees.ts';
import type { Result } from './compute.ts';
import type { Values } from './parameters.ts';

const kilometres = resolving(1);

export function describe(result: Result, { alpha }: Values): string {
  const { cut } = result;
  const pieces =
    cut.length > 2
      ? `in ${cut.length} pieces`
      : `${listed(cut.map((piece) => stretch(piece, kilometres)))} km`;
  return `The event A has possibility ${sayPossibility(result)} and necessity ${sayNecessity(result)}. The cut at α = ${alpha} is ${pieces}.`;
}
