// A validified contour replaces the relative likelihood of θ by the chance, if θ were true, of data
// that give it one no higher. Its cut at α covers the truth with chance at least 1 − α.
// A deficit here is −log of a relative likelihood.
import gammaln from '@stdlib/math-base-special-gammaln';
import { range, sum } from 'd3-array';
import { chiSquareTail } from '../numerics/chi-square.ts';
import { binomialLoss } from './losses/binomial.ts';

/** For a normal mean of known variance, twice the deficit of the truth is χ². */
export const validifiedNormal = (deficit: number, dimensions: number): number =>
  chiSquareTail(2 * deficit, dimensions);

/** The chance that the raw cut at α holds a normal mean, under a vacuous prior. */
export const rawNormalCoverage = (alpha: number, w: number, dimensions: number): number =>
  1 - validifiedNormal(-Math.log(alpha) / w, dimensions);

export interface BinomialOutcome {
  /** Of this count of successes, if θ is true. */
  chance: number;
  /** Of θ, after this count. */
  deficit: number;
  /** The validified contour at θ, after this count. */
  validified: number;
}

// Outcomes that tie, such as 3 and 7 of 10 at θ = ½, may differ by round-off. Both must count.
const TIE = 1e-9;

/** What each count of successes in n trials, from 0 to n, would say of θ. */
export function binomialOutcomes(n: number, theta: number): BinomialOutcome[] {
  const outcomes = range(n + 1).map((k) => {
    const loss = binomialLoss(n, k).value;
    const logWays = gammaln(n + 1) - gammaln(k + 1) - gammaln(n - k + 1);
    return {
      chance: Math.exp(logWays - loss(theta)),
      deficit: Math.max(0, loss(theta) - loss(k / n)),
    };
  });
  const chanceOfAtLeast = (deficit: number): number =>
    sum(outcomes, (other) => (other.deficit >= deficit - TIE ? other.chance : 0));
  return outcomes.map((outcome) => ({
    ...outcome,
    validified: Math.min(1, chanceOfAtLeast(outcome.deficit)),
  }));
}

/** The chance that the raw cut at α holds θ, under a vacuous prior. */
export const rawBinomialCoverage = (alpha: number, w: number, n: number, theta: number): number =>
  sum(binomialOutcomes(n, theta), ({ chance, deficit }) =>
    Math.exp(-w * deficit) >= alpha ? chance : 0,
  );
