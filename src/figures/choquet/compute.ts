import { range, sort, ticks } from 'd3-array';
import { HAIR } from '../../numerics/hair.ts';
import type { Interval } from '../../numerics/interval.ts';
import type { Point } from '../../numerics/trace.ts';
import {
  type Gamble,
  gambleOn,
  highestWhere,
  type Profile,
  stack,
  sugeno,
  tailsOf,
} from '../../possibility/layers.ts';
import { heightAt, throughHeights } from '../../possibility/polyline.ts';
import type { Stage } from '../core/declaration.ts';
import type { Row } from '../core/parameters.ts';
import { byCuts, type Integral, type Values } from './parameters.ts';

export const UNIT: Interval = [0, 1];
const LEVELS = ticks(0, 1, 50);
const LAYER_DEPTH = 0.04;

export interface Result {
  gamble: Gamble;
  integrals: Record<Integral, number>;
  sugeno: Record<Integral, number>;
  /** Points (ν{f ≥ t}, t), from t = 0 upward. */
  tails: Record<Integral, Point[]>;
  /** The length of the layer at the reader's level. */
  length: number;
  /** The state that settles that length, where a single one does. */
  witness: Point | null;
  /** The area of the layers up to that level. */
  built: number;
  /** Points (length, level), for some of those layers. */
  layers: Point[];
}

/** Separate states are those of π, numbered from 0, and f is read off at each. */
function gambleOf(pi: Row, f: Row, space: Values['space']): Gamble {
  if (space === 'line') return gambleOn(throughHeights(pi, UNIT), throughHeights(f, UNIT));
  const payoff = throughHeights(f, [0, pi.length - 1]);
  const xs = range(pi.length);
  return { xs, possibilities: pi, payoffs: xs.map((x) => heightAt(payoff, x)), joined: false };
}

function wholeOf(pi: Row, f: Row, space: Values['space']) {
  const gamble = gambleOf(pi, f, space);
  const { upper, lower, lebesgue } = tailsOf(gamble);
  const each = <Output>(of: (tail: Profile) => Output): Record<Integral, Output> => ({
    upper: of(upper),
    lower: of(lower),
    lebesgue: of(lebesgue),
  });
  const levels = sort([...LEVELS, ...gamble.payoffs.flatMap((t) => [t, t + 2 * HAIR])]);
  return {
    gamble,
    integrals: each((tail) => stack(tail, gamble.payoffs)),
    sugeno: each(sugeno),
    tails: each((tail) => levels.map((t): Point => [tail(t), t])),
  };
}

/** The state whose height settles the layer at a level: on the cut, in the event, or outside it. */
function witnessAt(gamble: Gamble, values: Values): (level: number) => Point | undefined {
  const { possibilities, payoffs } = gamble;
  const losses = payoffs.map((payoff) => -payoff);
  const upper = values.integral === 'upper';
  if (!byCuts(values)) {
    return (t) =>
      highestWhere(gamble, possibilities, upper ? payoffs : losses, upper ? t : HAIR - t);
  }
  return (alpha) => {
    const [x, height] = highestWhere(
      gamble,
      upper ? payoffs : losses,
      possibilities,
      alpha,
    ) as Point;
    return [x, Math.abs(height)];
  };
}

export function compute(values: Values, stage: Stage): Result {
  const { pi, f, space, level, integral } = values;
  const whole = stage(wholeOf, pi, f, space);
  const { gamble } = whole;
  const witness = witnessAt(gamble, values);
  const [profile, breaks]: [Profile, Row] = byCuts(values)
    ? [(alpha) => (witness(alpha) as Point)[1], gamble.possibilities]
    : [tailsOf(gamble)[integral], gamble.payoffs];
  return {
    ...whole,
    length: profile(level),
    witness: integral === 'lebesgue' ? null : (witness(level) ?? null),
    built: stack(profile, breaks, level),
    layers: range(LAYER_DEPTH, level - HAIR, LAYER_DEPTH).map((at) => [profile(at), at]),
  };
}
