import { checkNumber, checkNumbers } from '../numerics/checks.ts';
import type { Interval } from '../numerics/interval.ts';
import {
  floorsBelow,
  type Landscape,
  minimum,
  sublevelSet,
  survey,
} from '../numerics/landscape.ts';
import {
  add,
  constant,
  type Piecewise,
  rescale,
  restrict,
  valueAt,
} from '../numerics/piecewise.ts';
import { type Loss, lossFunction } from './losses/index.ts';
import { type Prior, priorInformation } from './priors.ts';

export interface PosteriorInput {
  prior: Prior;
  loss: Loss;
  /** The strength of the evidence, from 0 up. */
  w: number;
  /** The parameter space Θ, as [from, to]. */
  domain: readonly number[];
}

export interface Posterior {
  /** Where the posterior is 1. Empty under total conflict. */
  modeSet: Interval[];
  /** The natural log of the consistency c. −Infinity under total conflict. */
  logC: number;
  at(theta: number): number;
  /** { θ : π(θ | y) ≥ alpha } */
  cut(alpha: number): Interval[];
}

/** A loss on its domain, with its least value there: m(y) in B eq. 2. */
export interface Evidence {
  domain: Interval;
  loss: Piecewise;
  landscape: Landscape;
  least: number;
}

export function weighEvidence(loss: Loss, ends: readonly number[]): Evidence {
  checkNumbers('domain', ends, 2);
  const domain: Interval = [ends[0], ends[1]];
  if (domain[0] >= domain[1]) {
    throw new RangeError(`domain must run from low to high, but is [${domain.join(', ')}].`);
  }
  const pieces = restrict(lossFunction(loss), domain);
  const landscape = survey(pieces);
  return { domain, loss: pieces, landscape, least: minimum(landscape) };
}

/** −log h = w (ℓ − m). At w = 0 the data say nothing, even where their loss is infinite. */
function evidenceInformation({ domain, loss, least }: Evidence, w: number): Piecewise {
  if (w === 0) return [constant(0, ...domain)];
  return least === Infinity ? [] : rescale(loss, w, least);
}

// Peaks whose heights differ by less than the round-off in their sums are equally high.
const ROUND_OFF = 32 * Number.EPSILON;

export interface Update extends Posterior {
  /** −log of prior × evidence. */
  landscape: Landscape;
  /** The round-off in its values near the mode. */
  slack: number;
}

/** B eq. 5, on the scale of −log: add the two informations, then subtract the least of the sum. */
export function update(prior: Piecewise, evidence: Evidence, w: number): Update {
  checkNumber('w', w, 0);
  const total = add(prior, evidenceInformation(evidence, w));
  const landscape = survey(total);
  const least = minimum(landscape);
  const conflict = least === Infinity;
  const slack = ROUND_OFF * (Math.abs(least) + (w && w * Math.abs(evidence.least)));
  const modeSet = conflict ? [] : floorsBelow(landscape, least + slack);
  return {
    landscape,
    slack,
    modeSet,
    logC: least > 0 ? -least : 0,
    at(theta) {
      checkNumber('theta', theta, -Infinity, Infinity);
      return conflict ? 0 : Math.min(1, Math.exp(least - valueAt(total, theta)));
    },
    cut(alpha) {
      checkNumber('alpha', alpha, 0, 1);
      if (alpha === 0) return [evidence.domain];
      if (alpha === 1 || conflict) return modeSet;
      return sublevelSet(landscape, least + Math.max(slack, -Math.log(alpha)));
    },
  };
}

/** Bayes' rule for possibility functions: prior × exp(−w ℓ), divided by its supremum. */
export function posterior({ prior, loss, w, domain }: PosteriorInput): Posterior {
  const { modeSet, logC, at, cut } = update(
    priorInformation(prior),
    weighEvidence(loss, domain),
    w,
  );
  return { modeSet, logC, at, cut };
}
