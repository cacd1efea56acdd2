import { choquet } from './choquet.ts';

/** G eq. 25: π⁺ = min(π⁻, κ). It is not rescaled. */
export const credibilities = (prior: readonly number[], kappa: readonly number[]): number[] =>
  prior.map((possibility, i) => Math.min(possibility, kappa[i]));

/** G eq. 26 on a finite set: the Choquet integral of π⁺ against the prior. */
export const benchmarkOf = (prior: readonly number[], credible: readonly number[]): number =>
  choquet(prior, credible).upper;

/** The factor (π̄ − π⁺)₊ of G eq. 27. */
export const shortfall = (benchmark: number, credibility: number): number =>
  Math.max(0, benchmark - credibility);

/** The exact solution of G eq. 27 while λ, π⁺ and π̄ hold still. `exposure` is λt. */
export const flowed = (
  start: readonly number[],
  credible: readonly number[],
  benchmark: number,
  exposure: number,
): number[] =>
  start.map((height, i) => height * Math.exp(-exposure * shortfall(benchmark, credible[i])));
