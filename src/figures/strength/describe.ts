import { fixed, significant, stretch } from '../../ui/format.ts';
import { consistency } from '../posterior/describe.ts';
import type { Result } from './compute.ts';
import type { Values } from './parameters.ts';

function outlook({ logC, path, climbed }: Result, { mean, best }: Values): string {
  if (mean === best)
    return 'With no conflict, c = 1 at every strength, and there is nothing to climb.';
  return climbed === path.length - 1
    ? `Consistency is at its greatest, c = ${consistency(logC)}, with both strengths at their lower limit.`
    : `Consistency is c = ${consistency(logC)}, and weaker strengths would raise it.`;
}

export function describe(result: Result, values: Values): string {
  const { lambda, strengths, posterior, cut } = result;
  const show = (theta: number): string => fixed(theta, 2);
  return `At λ = ${significant(lambda, 2)} the mode is ${show(posterior.mean)}, and at s = ${significant(strengths[1], 2)} the cut holds ${stretch(cut, show)}. ${outlook(result, values)}`;
}
