import { significant } from '../../ui/format.ts';
import type { Result } from './compute.ts';
import type { Values } from './parameters.ts';

export function describe({ odds, sides, holds }: Result, { lemma }: Values): string {
  const [one, other] = odds.map((each) => significant(each));
  const [a, b] = sides[0].map((height) => significant(height));
  const verdict = (failure: string): string => (holds ? 'They agree.' : failure);
  return {
    restrict: `Under Bayes’ rule the odds of a against b come to ${one} with c in play, and ${other} without it. Restriction only slides the point along its ray.`,
    recover: `The ray of odds ${one} meets the square’s rim just once, so the heights on the pair must be ${a} and ${b}.`,
    chain: `Two updates take the odds of a against b to ${one}, and one update by their sum takes them to ${other}. ${verdict('The rule breaks A2.1.')}`,
    triangle: `The odds of a against c are ${one} by way of b, and ${other} directly. ${verdict('No function on three points has both.')}`,
    line: `From even odds, g(Δ₁) g(Δ₂) is ${one} and g(Δ₁ + Δ₂) is ${other}. ${verdict('A bent curve fails Cauchy’s equation.')}`,
  }[lemma];
}
