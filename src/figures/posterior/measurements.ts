// Both are as tabulated in R's MASS package.

/**
 * Passage times of light, in nanoseconds above 24,800. S. Newcomb, 1882, third series, from
 * S. M. Stigler, Annals of Statistics 5 (1977).
 */
export const NEWCOMB = [
  28, -44, 29, 30, 24, 28, 37, 32, 36, 27, 26, 28, 29, 26, 27, 22, 23, 20, 25, 25, 36, 23, 31, 32,
  24, 27, 33, 16, 24, 29, 36, 21, 28, 26, 27, 27, 32, 25, 28, 24, 40, 21, 31, 32, 28, 26, 30, 27,
  26, 24, 32, 29, 34, -2, 25, 19, 36, 29, 30, 22, 28, 33, 39, 25, 16, 23,
];

/** What Newcomb's passage time should have been, by today's speed of light. */
export const NEWCOMB_ACCEPTED = 33.02;

/** Copper in flour, in parts per million. Analytical Methods Committee, The Analyst 114 (1989). */
export const COPPER = [
  2.9, 3.1, 3.4, 3.4, 3.7, 3.7, 2.8, 2.5, 2.4, 2.4, 2.7, 2.2, 5.28, 3.37, 3.03, 3.03, 28.95, 3.77,
  3.4, 2.2, 3.5, 3.6, 3.7, 3.7,
];
