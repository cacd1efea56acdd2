import { agree, restricted } from '../../possibility/axioms.ts';
import type { Heights } from '../../possibility/fusion.ts';
import { fromLogOdds, PAIR_RULES, type PairRule } from '../../possibility/odds.ts';
import { atStrength, gibbs } from '../../possibility/update-rules.ts';
import type { Values } from './parameters.ts';

export interface Result {
  /** The prior's log-odds of a against b, and of b against c. */
  logOdds: [ab: number, bc: number];
  /** The posterior by the lemma's two routes. */
  sides: [Heights, Heights];
  /** The odds that each route arrives at. */
  odds: [number, number];
  holds: boolean;
}

export const PAIR = [true, true, false];

export const phiOf =
  ({ rule, w }: Values): PairRule =>
  (difference, logOdds) =>
    PAIR_RULES[rule](w * difference, logOdds);

type Routes = Pick<Result, 'sides' | 'odds'>;

/** Two routes that each end in log-odds on a pair, which Lemma 2 turns back into heights. */
const ending = (one: number, other: number): Routes => ({
  sides: [fromLogOdds(one), fromLogOdds(other)],
  odds: [Math.exp(one), Math.exp(other)],
});

function routesOf(values: Values, [ab, bc]: Result['logOdds']): Routes {
  const { lemma, prior, first, second, w } = values;
  const phi = phiOf(values);
  if (lemma === 'chain') return ending(phi(second, phi(first, ab)), phi(first + second, ab));
  if (lemma === 'triangle')
    return ending(phi(first, ab) + phi(second, bc), phi(first + second, ab + bc));
  if (lemma === 'line') return ending(phi(first, 0) + phi(second, 0), phi(first + second, 0));

  const update = atStrength(gibbs, w);
  const loss = [first + second, second, 0];
  const [whole, pair] = [update(loss, prior), update(loss, restricted(prior, PAIR))];
  const [onThree, onTwo] = [whole, pair].map(([a, b]) => a / b);
  const sides: Result['sides'] =
    lemma === 'restrict' ? [whole, pair] : [fromLogOdds(Math.log(onThree)), pair.slice(0, 2)];
  return { sides, odds: [onThree, onTwo] };
}

export function compute(values: Values): Result {
  const [a, b, c] = values.prior;
  const logOdds: Result['logOdds'] = [Math.log(a / b), Math.log(b / c)];
  const routes = routesOf(values, logOdds);
  return { logOdds, ...routes, holds: agree(...routes.odds) };
}
