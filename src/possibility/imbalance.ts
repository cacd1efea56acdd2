import { max, min } from 'd3-array';

export type Regime = 'conservation' | 'loss' | 'creation' | 'mixed';

/** An imbalance under this many nats is round-off. */
export const BALANCED = 1e-9;

export function regimeOf(lost: number, created: number): Regime {
  if (lost > BALANCED) return created > BALANCED ? 'mixed' : 'loss';
  return created > BALANCED ? 'creation' : 'conservation';
}

/** −log of a function divided by its maximum. */
export function normalised(information: readonly number[]): number[] {
  const least = Math.min(...information);
  return information.map((value) => value - least);
}

export interface Imbalance {
  posterior: number[];
  logC: number;
  /** Information in minus information out: positive where it is lost. */
  delta: number[];
  /** sup Δ, the most that is lost anywhere. */
  dMaxGToPosterior: number;
  /** −inf Δ, the most that is created anywhere. */
  dMaxPosteriorToG: number;
  /** The lower and upper consistency bounds on log c (B §4.3). */
  bounds: [lower: number, upper: number];
  regime: Regime;
}

/**
 * B eq. 6 on a finite Θ. Each argument is −log of a possibility function, so that nothing
 * underflows; prior and evidence must leave some θ possible.
 */
export function imbalance(
  prior: readonly number[],
  evidence: readonly number[],
  g: readonly number[],
): Imbalance {
  const input = prior.map((value, i) => value + evidence[i]);
  const logC = 0 - (min(input) ?? Infinity);
  // Where both rule θ out, nothing is lost or created.
  const delta = input.map((value, i) => (value + logC === g[i] ? 0 : value + logC - g[i]));
  const lost = Math.max(0, max(delta) ?? 0);
  const created = Math.max(0, -(min(delta) ?? 0));
  return {
    posterior: input.map((value) => Math.exp(-value - logC)),
    logC,
    delta,
    dMaxGToPosterior: lost,
    dMaxPosteriorToG: created,
    bounds: [logC - lost, logC + created],
    regime: regimeOf(lost, created),
  };
}
