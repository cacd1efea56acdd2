import { significant } from '../../ui/format.ts';
import type { Result } from './compute.ts';
import type { Values } from './parameters.ts';

export function describe(result: Result, { w }: Values): string {
  const { thetas, probe, byConservation, byAxioms, gap } = result;
  const [first, second] = [byConservation, byAxioms].map((heights) => significant(heights[probe]));
  const elsewhere = gap < 1e-12 ? 'agree at every other θ too' : `differ by ${significant(gap)}`;
  return `A unit of loss adds w = ${significant(w)} to the information, or multiplies the odds by ${significant(Math.exp(-w))}. At θ = ${significant(thetas[probe])} the two views give ${first} and ${second}, and they ${elsewhere}.`;
}
