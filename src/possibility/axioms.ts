// The coherence axioms A2.1 to A2.5 of B §5, each as two routes that a rule must reconcile.
import { max } from 'd3-array';
import { type Heights, rescaled } from './fusion.ts';
import type { UpdateRule } from './update-rules.ts';

export const AXIOMS = ['sequence', 'restriction', 'monotone', 'vacuous', 'shift'] as const;
export type Axiom = (typeof AXIOMS)[number];

/**
 * What more loss on A must do, under A2.3. As printed, Π(A) falls. Repaired, Π(A) / Π(not A)
 * falls. Weak, as B's App. D words it, Π(A) does not rise.
 */
export type Monotonicity = 'printed' | 'repaired' | 'weak';

/** All that the axioms quantify over. The prior is positive, and the event is not empty. */
export interface Trial {
  prior: Heights;
  loss: readonly number[];
  secondLoss: readonly number[];
  event: readonly boolean[];
  /** Positive: the rise in loss for A2.3, the flat loss for A2.4, and the shift for A2.5. */
  constant: number;
}

/** B A2.2's π_A: zero outside the event, and lifted back to height 1 inside. */
export const restricted = (heights: Heights, event: readonly boolean[]): number[] =>
  rescaled(heights.map((height, i) => (event[i] ? height : 0)));

/** The loss that an axiom sets beside the trial's own. */
export function otherLoss(axiom: Axiom, trial: Trial): readonly number[] {
  const { loss, secondLoss, event, constant } = trial;
  switch (axiom) {
    case 'sequence':
      return secondLoss;
    case 'restriction':
      return loss;
    case 'monotone':
      return loss.map((each, i) => (event[i] ? each + constant : each));
    case 'vacuous':
      return loss.map(() => constant);
    case 'shift':
      return loss.map((each) => each + constant);
  }
}

function sidesOf(axiom: Axiom, rule: UpdateRule, trial: Trial): [Heights, Heights] {
  const { prior, loss, event } = trial;
  const other = otherLoss(axiom, trial);
  if (axiom === 'vacuous') return [prior, rule(other, prior)];
  const posterior = rule(loss, prior);
  if (axiom === 'restriction')
    return [restricted(posterior, event), rule(loss, restricted(prior, event))];
  if (axiom !== 'sequence') return [posterior, rule(other, prior)];
  const both = loss.map((each, i) => each + other[i]);
  return [rule(other, posterior), rule(both, prior)];
}

const ROUND_OFF = 1e-12;

/** Relative, since heights far below 1 still have odds. */
export const agree = (a: number, b: number): boolean =>
  Math.abs(a - b) <= ROUND_OFF * Math.max(a, b);

/** Π(A) and Π(not A). */
export const bothWays = (heights: Heights, event: readonly boolean[]): number[] =>
  [true, false].map(
    (inside) => max(heights, (height, i) => (event[i] === inside ? height : 0)) ?? 0,
  );

function responds(sides: Heights[], event: readonly boolean[], reading: Monotonicity): boolean {
  const [[before, restBefore], [after, restAfter]] = sides.map((side) => bothWays(side, event));
  const below = (a: number, b: number): boolean => a < b && !agree(a, b);
  if (reading === 'printed') return below(after, before);
  if (reading === 'weak') return !below(before, after);
  // The repair asks nothing of an event with no rival.
  return event.every(Boolean) || below(after * restBefore, before * restAfter);
}

export interface Hearing {
  sides: [Heights, Heights];
  holds: boolean;
  /** The greatest difference in height between the two sides. */
  gap: number;
}

/** Evaluates both sides of one axiom, for one rule, in one case. */
export function hear(axiom: Axiom, rule: UpdateRule, trial: Trial, reading: Monotonicity): Hearing {
  const sides = sidesOf(axiom, rule, trial);
  const [left, right] = sides;
  const holds =
    axiom === 'monotone'
      ? responds(sides, trial.event, reading)
      : left.every((height, i) => agree(height, right[i]));
  return { sides, holds, gap: max(left, (height, i) => Math.abs(height - right[i])) ?? 0 };
}
