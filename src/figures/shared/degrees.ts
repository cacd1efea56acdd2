import type { Verdict } from '../../possibility/events.ts';
import { fixed } from '../../ui/format.ts';

const TINY = 0.001;

/** "= 0.4", for a number from 0 to 1. Rounding never claims 0 or 1. `rest` is 1 − degree. */
export function equals(degree: number, rest = 1 - degree): string {
  if (degree > 0 && degree < TINY) return `< ${TINY}`;
  if (rest > 0 && rest < TINY) return `> ${1 - TINY}`;
  return `= ${Number(fixed(degree, Math.min(degree, rest) < 0.01 ? 3 : 2))}`;
}

export const sayPossibility = ({ possibility }: Verdict, of = ''): string =>
  `Π${of} ${equals(possibility)}`;

/** A rival may be too faint to show in 1 − Π, and still stand in the way of certainty. */
export const necessityEquals = ({ necessity, outside }: Verdict): string =>
  equals(necessity, outside?.[1] ?? 0);

export const sayNecessity = (verdict: Verdict, of = ''): string =>
  `N${of} ${necessityEquals(verdict)}`;
