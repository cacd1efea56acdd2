import { resolving, stretch } from '../../ui/format.ts';
import type { Result } from './compute.ts';
import type { Values } from './parameters.ts';

export function describe({ posterior, cut, leastSquares }: Result, { alpha }: Values): string {
  const show = resolving(cut[1] - cut[0] || 1);
  return `Both posteriors peak at slope ${show(posterior.mean)}, where least squares gives ${show(leastSquares)}. The cut at α = ${alpha} holds ${stretch(cut, show)}.`;
}
