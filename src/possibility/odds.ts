// The steps of B App. E, on the scale of log-odds.

/** log Φ(Δ, eˢ) of Lemma 3: the log-odds s of a against b, after a loss difference Δ = ℓ(a) − ℓ(b). */
export type PairRule = (difference: number, logOdds: number) => number;

export const PAIR_RULES = {
  gibbs: (difference, logOdds) => logOdds - difference,
  /** Breaks A2.1 alone. */
  cubic: (difference, logOdds) => logOdds - difference ** 3 / 8,
  /** Keeps all five axioms on two points, and has no extension to three. */
  sinh: (difference, logOdds) => Math.asinh(Math.sinh(logOdds) - difference),
} satisfies Record<string, PairRule>;

/** Lemma 2: the only possibility function on two points with odds t is (t ∧ 1, 1/t ∧ 1). */
export const fromLogOdds = (logOdds: number): [number, number] => [
  Math.min(Math.exp(logOdds), 1),
  Math.min(Math.exp(-logOdds), 1),
];
