import { fixed, roundTo, significant, tidy } from '../../ui/format.ts';

/** To the three decimals of G's Table 1. Round-off is removed first, so that an exact half goes up. */
export const decimals = (x: number | null): string =>
  x === null ? '—' : fixed(Math.round(tidy(1000 * x, 8)) / 1000, 3);

/** At most two decimals, for a label with little room. Rounding never claims 0. */
export function twoPlaces(x: number): string {
  const rounded = roundTo(x, 0.01);
  return `${rounded === 0 && x !== 0 ? '≈' : ''}${significant(rounded, 6)}`;
}
