import { range, sort } from 'd3-array';
import type { Point } from '../../numerics/trace.ts';
import { judge, singlePeaked, type Verdict, verdictFrom } from '../../possibility/events.ts';
import { binomialLoss } from '../../possibility/losses/binomial.ts';
import type { Stage } from '../core/declaration.ts';
import type { Values } from './parameters.ts';

export interface Coin {
  /** A single probability of heads: the mean under a uniform prior, for the unknown coin. */
  probabilityOfHeads: number;
  /** The possibility of each chance of heads. */
  curve: Point[];
  /** On the event that the chance of heads is at least the price. */
  verdict: Verdict;
}

export interface Result {
  fair: Coin;
  unknown: Coin;
}

const STEPS = 160;
const PEAK: Point = [0.5, 1];
const SPIKE: Point[] = [[0, 0], [0.5, 0], PEAK, [0.5, 0], [1, 0]];

/** The likelihood over its maximum (B eq. 2). With no tosses it is 1 everywhere. */
function learn(heads: number, tails: number) {
  const mode = heads + tails > 0 ? heads / (heads + tails) : 0.5;
  const { value: loss } = binomialLoss(heads + tails, heads);
  const at = (theta: number): number => Math.min(1, Math.exp(loss(mode) - loss(theta)));
  const thetas = sort([mode, ...range(STEPS + 1).map((i) => i / STEPS)]);
  return {
    highest: singlePeaked(mode, at),
    curve: thetas.map((theta): Point => [theta, at(theta)]),
  };
}

export function compute({ price, heads, tails }: Values, stage: Stage): Result {
  const { highest, curve } = stage(learn, heads, tails);
  const atPrice: Point = [price, 0];
  return {
    fair: {
      probabilityOfHeads: 0.5,
      curve: SPIKE,
      verdict: price <= 0.5 ? verdictFrom(PEAK, atPrice) : verdictFrom(atPrice, PEAK),
    },
    unknown: {
      probabilityOfHeads: (heads + 1) / (heads + tails + 2),
      curve,
      verdict: judge(highest, [price, 1], [0, 1]),
    },
  };
}
