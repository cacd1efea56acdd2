import { equals, sayNecessity, sayPossibility } from '../shared/degrees.ts';
import type { Method, Result } from './compute.ts';

function outcome(method: Method, probability: number): string {
  if (method.holds) return `holds, with ${sayNecessity(method)} and ${sayPossibility(method)}`;
  return probability < method.necessity
    ? `fails: ${sayNecessity(method)} is too high`
    : `fails: ${sayPossibility(method)} is too low`;
}

export const describe = ({ probability, scaled, duboisPrade }: Result): string =>
  `P(A) ${equals(probability)}. The scaled density ${outcome(scaled, probability)}. Dubois–Prade ${outcome(duboisPrade, probability)}.`;
