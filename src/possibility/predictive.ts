// Two upper bounds on the chance of an event B, when each θ gives it a chance P_θ(B).
import { max } from 'd3-array';
import { integrate } from '../numerics/integrate.ts';
import { argmin } from '../numerics/search.ts';
import { choquet } from './choquet.ts';

export interface PredictiveBounds {
  /** B §6: sup π(θ | y) P_θ(B). */
  supProduct: number;
  /** The possibility of a θ that attains it. */
  level: number;
  /** The greatest chance of B under any mixture of the P_θ that the posterior allows. */
  choquet: number;
}

export function finitePredictive(
  possibilities: readonly number[],
  chances: readonly number[],
): PredictiveBounds {
  const products = chances.map((chance, i) => chance * possibilities[i]);
  const supProduct = max(products) ?? 0;
  return {
    supProduct,
    level: possibilities[products.indexOf(supProduct)],
    choquet: choquet(possibilities, chances).upper,
  };
}

/** Levels are written as α = exp(−depth² / 2), in which a cut's ends move smoothly. */
export const levelAt = (depth: number): number => Math.exp((-depth * depth) / 2);

// Below this, levels weigh less than 10⁻¹³ in all.
const DEEPEST = 8;

/**
 * `greatestChance` is the greatest P_θ(B) over the cut at α. The supremum is the largest rectangle
 * under that curve, and the Choquet integral is the whole area. α × greatestChance(α) must have one
 * peak, as it does when π and P_θ(B) are log-concave in θ.
 */
export function continuousPredictive(greatestChance: (alpha: number) => number): PredictiveBounds {
  const rectangle = (depth: number): number => levelAt(depth) * greatestChance(levelAt(depth));
  const best = argmin((depth) => -rectangle(depth), 0, DEEPEST, 1e-8);
  const area = integrate((depth) => depth * rectangle(depth), 0, DEEPEST, 1e-8);
  const supProduct = rectangle(best);
  // Quadrature may stray, by its tolerance, past bounds that hold exactly.
  return { supProduct, level: levelAt(best), choquet: Math.min(1, Math.max(supProduct, area)) };
}
