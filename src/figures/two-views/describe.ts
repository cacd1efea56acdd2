import { significant } from '../../ui/format.ts';
import type { Result } from './compute.ts';
import type { Values } from './parameters.ts';

export function describe({ gap, mode }: Result, { w }: Values): string {
  const apart = gap < 1e-12 ? 'agree to round-off' : `differ by ${significant(gap)}`;
  return `In View 1 a unit of loss is worth ${significant(w)} nats. In View 2 it multiplies the odds by ${significant(Math.exp(-w))}. The two posteriors ${apart}, and peak near θ = ${significant(mode)}.`;
}
