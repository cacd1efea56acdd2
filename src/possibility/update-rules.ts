import { type Heights, minimum, rescaled } from './fusion.ts';
import { normalised } from './imbalance.ts';

/** B §5's ψ[ℓ, π] on a finite set: from a loss and a prior to a posterior. */
export type UpdateRule = (loss: readonly number[], prior: Heights) => number[];

/** B Theorem 1, with the strength already in the loss. */
export const gibbs: UpdateRule = (loss, prior) =>
  rescaled(prior.map((height, i) => height * Math.exp(-loss[i])));

const RATES = [1, 2, 0.5];

/** The paper's rule, and rivals of our own that each go wrong in a different way. */
export const UPDATE_RULES = {
  gibbs,
  forgetful: (loss, prior) => gibbs(loss, prior.map(Math.sqrt)),
  /** The paper's rule on a bent scale of heights. */
  warped: (loss, prior) =>
    gibbs(
      loss,
      prior.map((height) => height / (2 - height)),
    ).map((q) => (2 * q) / (1 + q)),
  contrarian: (loss, prior) =>
    gibbs(
      loss.map((each) => -each),
      prior,
    ),
  /** Each point has a strength of its own. */
  biased: (loss, prior) =>
    gibbs(
      loss.map((each, i) => each * RATES[i % RATES.length]),
      prior,
    ),
  logistic: (loss, prior) => rescaled(prior.map((height, i) => height / (1 + Math.exp(loss[i])))),
  blank: (_, prior) => prior.map(Math.sign),
  minimum: (loss, prior) =>
    rescaled(
      minimum(
        prior,
        normalised(loss).map((each) => Math.exp(-each)),
      ),
    ),
} satisfies Record<string, UpdateRule>;

/** The rule with every loss multiplied by w. */
export const atStrength =
  (rule: UpdateRule, w: number): UpdateRule =>
  (loss, prior) =>
    rule(
      loss.map((each) => w * each),
      prior,
    );
