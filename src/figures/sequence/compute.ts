import { beliefsAlong, dividedOut, FUSION_RULES, type Heights } from '../../possibility/fusion.ts';
import { sourceOf, type Values } from './parameters.ts';

export interface Result {
  /** The prior, and then the belief after each report that has been heard. */
  beliefs: Heights[];
  /** Each of those updates, before it is lifted. */
  unlifted: Heights[];
  /** The last belief, had the same reports come in reverse. Null if that is the same order. */
  reversed: Heights | null;
  /** The last belief with one report divided out, and the belief had that report never come. */
  undone: { divided: (number | null)[]; neverHeard: Heights } | null;
}

const ROUND_OFF = 1e-9;
export const alike = (a: readonly (number | null)[], b: Heights): boolean =>
  a.every((height, i) => height !== null && Math.abs(height - b[i]) < ROUND_OFF);

export const lastOf = (beliefs: Heights[]): Heights => beliefs[beliefs.length - 1];

export function compute(values: Values): Result {
  const rule = FUSION_RULES[values.rule];
  const heard = values.order.slice(0, values.seen).map((entry) => sourceOf(entry).key);
  const along = (keys: typeof heard): Heights[] =>
    beliefsAlong(
      values.prior,
      keys.map((key) => values[key]),
      rule,
    );

  const beliefs = along(heard);
  const backwards = heard.toReversed();
  const forgotten = values.forget === 'none' ? -1 : heard.lastIndexOf(values.forget);
  return {
    beliefs,
    unlifted: heard.map((key, i) => rule.conjoin(beliefs[i], values[key])),
    reversed: heard.join() === backwards.join() ? null : lastOf(along(backwards)),
    undone:
      forgotten < 0
        ? null
        : {
            divided: dividedOut(lastOf(beliefs), values[heard[forgotten]]),
            neverHeard: lastOf(along(heard.toSpliced(forgotten, 1))),
          },
  };
}
