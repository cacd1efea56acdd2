import { agree } from '../../possibility/axioms.ts';
import { type BeliefTree, beliefTree, type Calculus } from '../../possibility/connectives.ts';
import type { Values } from './parameters.ts';

export const ANDS: Calculus['and'][] = ['product', 'minimum'];
export const ORS: Calculus['or'][] = ['sum', 'maximum'];

/** B is "rain" and A is "late". */
export interface Result extends BeliefTree {
  /** Whether "late or on time" has belief 1. */
  coherent: boolean;
  /** Its belief under each of `ANDS`, with each of `ORS`. */
  totals: number[][];
}

export function compute(values: Values): Result {
  const { mirror, rain, wet, dry } = values;
  const treeOf = (and: Calculus['and'], or: Calculus['or']): BeliefTree =>
    beliefTree({ and, or, mirrored: mirror }, rain, [wet, dry]);
  const tree = treeOf(values.and, values.or);
  const totals = ANDS.map((and) => ORS.map((or) => treeOf(and, or).total));
  return { ...tree, coherent: agree(tree.total, 1), totals };
}
