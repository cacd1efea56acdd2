import { fixed, tidy } from '../../ui/format.ts';

/** To the three decimals of G's Table 1. Round-off is removed first, so that an exact half goes up. */
export const decimals = (x: number | null): string =>
  x === null ? '—' : fixed(Math.round(tidy(1000 * x, 8)) / 1000, 3);
