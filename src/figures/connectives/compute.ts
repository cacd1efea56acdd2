import { agree } from '../../possibility/axioms.ts';
import { type BeliefTree, beliefTree } from '../../possibility/connectives.ts';
import type { Values } from './parameters.ts';

/** B is "rain" and A is "late". */
export interface Result extends BeliefTree {
  /** Whether "late or on time" has belief 1. */
  coherent: boolean;
}

export function compute({ and, or, mirror, rain, wet, dry }: Values): Result {
  const tree = beliefTree({ and, or, mirrored: mirror }, rain, [wet, dry]);
  return { ...tree, coherent: agree(tree.total, 1) };
}
