// Each model's bounds on the chance of its event.
import { range, sum } from 'd3-array';
import type { Interval } from '../../numerics/interval.ts';
import { normalCdf } from '../../numerics/normal.ts';
import type { Point } from '../../numerics/trace.ts';
import {
  continuousPredictive,
  finitePredictive,
  levelAt,
  type PredictiveBounds,
} from '../../possibility/predictive.ts';
import { gaussianCut } from '../../possibility/regression.ts';
import { posterior } from '../../possibility/update.ts';
import { slopePosterior } from './cars.ts';

export interface Chances extends PredictiveBounds {
  /** Under the most possible θ. */
  atMode: number;
  /** Each θ as a point: the chance that it gives the event, and its possibility. */
  candidates: Point[];
  /** The greatest chance over each cut, from the top level down. */
  edge: Point[];
}

const LEVELS = range(0, 4.01, 0.125).map(levelAt);

function fromCuts(chancesOver: (alpha: number) => Interval): Chances {
  const ends = LEVELS.map(chancesOver);
  const flank = (side: number): Point[] => LEVELS.map((level, i) => [ends[i][side], level]);
  const edge = flank(1);
  return {
    ...continuousPredictive((alpha) => chancesOver(alpha)[1]),
    atMode: edge[0][0],
    candidates: [...flank(0).reverse(), ...edge],
    edge,
  };
}

export function longStop(w: number, noise: number, speed: number, distance: number): Chances {
  const slopes = slopePosterior(w, noise);
  const chance = (theta: number): number => normalCdf((theta * speed - distance) / noise);
  return fromCuts((alpha) => {
    const [low, high] = gaussianCut(slopes, alpha);
    return [chance(low), chance(high)];
  });
}

export function nextHead(heads: number, tails: number, w: number): Chances {
  const loss = { type: 'binomial', n: heads + tails, successes: heads } as const;
  const { cut } = posterior({ prior: { type: 'vacuous' }, loss, w, domain: [0, 1] });
  return fromCuts((alpha) => cut(alpha)[0]);
}

/** The chances of outcomes 1, 2 and 3 under model I, and under model II. */
export const MODELS = [
  [0.5, 0.5, 0],
  [0, 0, 1],
];

/** An event is written as the digits of its outcomes. */
export const holds = (event: string, index: number): boolean => event.includes(String(index + 1));

export function nextOutcome(event: string, rival: number): Chances {
  const [first, second] = MODELS.map((law) => sum(law.filter((_, i) => holds(event, i))));
  const greater = Math.max(first, second);
  return {
    ...finitePredictive([1, rival], [first, second]),
    atMode: first,
    candidates: [
      [first, 1],
      [second, rival],
    ],
    edge: [
      [first, 1],
      [first, rival],
      [greater, rival],
      [greater, 0],
    ],
  };
}
