import { greatest, least, sum } from 'd3-array';
import { choquet, type ExpectationBounds } from '../../possibility/choquet.ts';
import {
  type Breach,
  credalDiameter,
  credalVertices,
  worstBreach,
} from '../../possibility/credal.ts';
import type { Stage } from '../core/declaration.ts';
import type { Values } from './parameters.ts';

export interface CredalSet extends ExpectationBounds {
  /** The heights, raised to the power w. */
  possibilities: number[];
  vertices: number[][];
  /** Vertices at which the lower and the upper expectation are reached. */
  worst: number[];
  best: number[];
  /** The largest payoff in size, the set's diameter, and twice their product (G eq. 7). */
  largest: number;
  diameter: number;
  bound: number;
}

export interface Result {
  credalSet: CredalSet;
  forecast: { chances: number[]; expectation: number; breach: Breach | null };
}

const meanOf = (payoff: readonly number[]) => (chances: number[]) =>
  sum(chances, (chance, i) => chance * payoff[i]);

function credalSetOf(heights: readonly number[], w: number, payoff: readonly number[]): CredalSet {
  const possibilities = heights.map((height) => height ** w);
  const vertices = credalVertices(possibilities);
  const largest = Math.max(...payoff.map(Math.abs));
  const diameter = credalDiameter(possibilities);
  const mean = meanOf(payoff);
  return {
    ...choquet(possibilities, payoff),
    possibilities,
    vertices,
    worst: least(vertices, mean) as number[],
    best: greatest(vertices, mean) as number[],
    largest,
    diameter,
    bound: 2 * largest * diameter,
  };
}

export function compute({ heights, w, payoff, odds }: Values, stage: Stage): Result {
  const credalSet = stage(credalSetOf, heights, w, payoff);
  const chances = odds.map((each) => each / sum(odds));
  const breach = worstBreach(credalSet.possibilities, chances);
  return { credalSet, forecast: { chances, expectation: meanOf(payoff)(chances), breach } };
}
