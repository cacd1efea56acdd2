// B §6: a decision that is robust on a cut has the least worst-case loss over it.
import type { Interval } from '../numerics/interval.ts';
import { argmin } from '../numerics/search.ts';

export type DecisionLoss = (action: number, theta: number) => number;

/** For a loss that is convex in θ, the worst case lies at an end of the cut. */
export const worstOver = (cut: Interval, loss: DecisionLoss, action: number): number =>
  Math.max(loss(action, cut[0]), loss(action, cut[1]));

/** The loss must also be convex in the action. */
export const robustAction = (cut: Interval, loss: DecisionLoss, [from, to]: Interval): number =>
  argmin((action) => worstOver(cut, loss, action), from, to, 1e-9 * (to - from));
