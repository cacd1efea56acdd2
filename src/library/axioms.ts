import { checkNumber, SMALLEST, unknownOption } from '../numerics/checks.ts';
import { AXIOMS, type Axiom, hear, type Monotonicity } from '../possibility/axioms.ts';
import type { Numbers } from './checks.ts';
import * as checked from './checks.ts';

const READINGS = ['repaired', 'printed', 'weak'] as const;

export interface AxiomCase {
  /** Above 0 everywhere. */
  prior: Numbers;
  loss: Numbers;
  /** The loss that follows the first, for `sequence`. */
  secondLoss: Numbers;
  /** The indices of at least one point, for `restriction` and `monotone`. */
  event: Numbers;
  /** The rise in loss for `monotone`, the flat loss for `vacuous`, and the shift. 1 by default. */
  constant?: number;
  /** What more loss on the event must do. By default, lower its odds against the rest. */
  monotonicity?: Monotonicity;
}

export interface AxiomResult {
  holds: boolean;
  /** The two possibility functions that the axiom compares. */
  sides: [readonly number[], readonly number[]];
  /** The greatest difference between them. */
  gap: number;
}

/** Tries an update rule on the five coherence axioms, in one case. A pass is not a proof. */
export function checkAxioms(
  rule: (input: { prior: number[]; loss: number[] }) => Numbers,
  trial: AxiomCase,
): Record<Axiom, AxiomResult> {
  checked.checkFunction('rule', rule, '({ prior, loss }) => possibilities');
  checked.checkFields('The case', trial, [
    'prior',
    'loss',
    'secondLoss',
    'event',
    'constant',
    'monotonicity',
  ]);
  const { constant = 1, monotonicity = 'repaired' } = trial;
  const prior = checked.possibilities('prior', trial.prior);
  if (prior.includes(0)) {
    throw new RangeError(
      `prior[${prior.indexOf(0)}] must be above 0, but is 0. Leave that point out.`,
    );
  }
  const loss = checked.numbers('loss', trial.loss, prior.length);
  const secondLoss = checked.numbers('secondLoss', trial.secondLoss, prior.length);
  const event = checked.membership('event', trial.event, prior.length);
  if (!event.includes(true))
    throw new RangeError('event must list at least one point, but is empty.');
  checkNumber('constant', constant, SMALLEST);
  if (!READINGS.includes(monotonicity)) unknownOption('monotonicity', monotonicity, READINGS);

  // The rule gets copies, as it may work in place.
  const guarded = (losses: readonly number[], heights: readonly number[]): number[] =>
    checked.heights(
      'The result of rule',
      rule({ prior: [...heights], loss: [...losses] }),
      prior.length,
    );
  const results = AXIOMS.map((axiom) => [
    axiom,
    hear(axiom, guarded, { prior, loss, secondLoss, event, constant }, monotonicity),
  ]);
  return Object.fromEntries(results);
}
