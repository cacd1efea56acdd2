import { beliefsAlong, dividedOut, FUSION_RULES, type Heights } from '../../possibility/fusion.ts';
import { sourceOf, type Values } from './parameters.ts';

type Key = ReturnType<typeof sourceOf>['key'];

export interface Route {
  heard: Key[];
  /** The prior, and then the belief after each report. */
  beliefs: Heights[];
  /** Each of those updates, before it is lifted. */
  unlifted: Heights[];
}

export interface Result extends Route {
  /** The last belief, had the same reports come in reverse. Null if that is the same order. */
  reversed: Heights | null;
  /** The last belief with one report divided out, and the belief had that report never come. */
  undone: { divided: (number | null)[]; neverHeard: Heights } | null;
  /** The route that is drawn for comparison. */
  rival: Route & { kind: 'without' | 'reversed' | 'once' };
}

const ROUND_OFF = 1e-9;
export const alike = (a: readonly (number | null)[], b: Heights): boolean =>
  a.every((height, i) => height !== null && Math.abs(height - b[i]) < ROUND_OFF);

export const lastOf = (beliefs: Heights[]): Heights => beliefs[beliefs.length - 1];

const isPalindrome = (items: readonly unknown[]): boolean =>
  items.join() === items.toReversed().join();

export function compute(values: Values): Result {
  const rule = FUSION_RULES[values.rule];
  function along(heard: Key[]): Route {
    const evidence = heard.map((key) => values[key]);
    const beliefs = beliefsAlong(values.prior, evidence, rule);
    return { heard, beliefs, unlifted: evidence.map((each, i) => rule.conjoin(beliefs[i], each)) };
  }

  const heard = values.order.slice(0, values.seen).map((entry) => sourceOf(entry).key);
  const route = along(heard);
  const backwards = along(heard.toReversed());
  const reversed = isPalindrome(heard) ? null : lastOf(backwards.beliefs);
  const forgotten = values.forget === 'none' ? -1 : heard.lastIndexOf(values.forget);
  if (forgotten < 0) {
    const rival: Result['rival'] = reversed
      ? { ...backwards, kind: 'reversed' }
      : { ...along([...new Set(heard)]), kind: 'once' };
    return { ...route, reversed, undone: null, rival };
  }
  const without = along(heard.toSpliced(forgotten, 1));
  const divided = dividedOut(lastOf(route.beliefs), values[heard[forgotten]]);
  const undone = { divided, neverHeard: lastOf(without.beliefs) };
  return { ...route, reversed, undone, rival: { ...without, kind: 'without' } };
}
