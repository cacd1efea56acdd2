// Combining possibility functions on a finite set, each a list of heights.

import { max } from 'd3-array';

export type Heights = readonly number[];

export const product = (a: Heights, b: Heights): number[] => a.map((height, i) => height * b[i]);

export const minimum = (a: Heights, b: Heights): number[] =>
  a.map((height, i) => Math.min(height, b[i]));

/** Divided by the greatest height. Under total conflict there is none, and the zeros stay. */
export function rescaled(heights: Heights): number[] {
  const top = max(heights) ?? 0;
  return heights.map((height) => height && height / top);
}

/** The greatest height raised to 1, and the others left alone. */
export function topLifted(heights: Heights): number[] {
  const top = Math.max(...heights);
  return heights.map((height) => (height > 0 && height === top ? 1 : height));
}

export interface FusionRule {
  conjoin(a: Heights, b: Heights): number[];
  normalise(heights: Heights): Heights;
}

export const FUSION_RULES = {
  /** B eq. 5. */
  product: { conjoin: product, normalise: rescaled },
  /** It may fall short of 1. */
  minimum: { conjoin: minimum, normalise: (heights) => heights },
  /** B, Remark 1. */
  rescaled: { conjoin: minimum, normalise: rescaled },
  /** The classical conditioning by minimum. */
  lifted: { conjoin: minimum, normalise: topLifted },
} satisfies Record<string, FusionRule>;

/** The prior, and then the belief after each piece of evidence in turn. */
export function beliefsAlong(
  prior: Heights,
  evidence: readonly Heights[],
  { conjoin, normalise }: FusionRule,
): Heights[] {
  const beliefs = [prior];
  for (const [i, heights] of evidence.entries()) {
    beliefs.push(normalise(conjoin(beliefs[i], heights)));
  }
  return beliefs;
}

/**
 * Takes evidence back out of a product update, by division. A height that the evidence set to 0
 * cannot be recovered, and is null. The rest are rescaled among themselves.
 */
export function dividedOut(posterior: Heights, evidence: Heights): (number | null)[] {
  // In logs, since dividing by a tiny height could overflow.
  const logs = posterior.map((height, i) =>
    evidence[i] > 0 ? Math.log(height) - Math.log(evidence[i]) : -Infinity,
  );
  const top = Math.max(...logs);
  return logs.map((log, i) => {
    if (evidence[i] === 0) return null;
    return log === -Infinity ? 0 : Math.exp(log - top);
  });
}
