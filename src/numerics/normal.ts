import erfc from '@stdlib/math-base-special-erfc';

/** The chance that a standard normal is at most z. */
export const normalCdf = (z: number): number => erfc(-z / Math.SQRT2) / 2;
