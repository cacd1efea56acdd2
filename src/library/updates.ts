// Taking in evidence on a finite set.
import { min } from 'd3-array';
import { checkLength, checkNumber, unknownOption } from '../numerics/checks.ts';
import * as flowing from '../possibility/flow.ts';
import { minimum } from '../possibility/fusion.ts';
import { imbalance as imbalanceOf, type Regime } from '../possibility/imbalance.ts';
import type { Numbers } from './checks.ts';
import * as checked from './checks.ts';

export interface FinitePosterior {
  /** All 0 under total conflict. */
  possibilities: number[];
  /** The natural log of the consistency. −Infinity under total conflict. */
  logC: number;
}

const informationOf = (heights: number[]): number[] =>
  heights.map((height) => 0 - Math.log(height));

/** From −log of a product, so that it cannot underflow on the way. */
function normalise(information: number[]): FinitePosterior {
  const least = min(information) ?? Infinity;
  const possibilities = information.map((each) => (each === Infinity ? 0 : Math.exp(least - each)));
  return { possibilities, logC: 0 - least };
}

/** `posterior` on a finite set: prior × exp(−w · loss), divided by its maximum. */
export function update(input: { prior: Numbers; loss: Numbers; w?: number }): FinitePosterior {
  checked.checkFields('The input of update', input, ['prior', 'loss', 'w']);
  const { w = 1 } = input;
  const prior = informationOf(checked.possibilities('prior', input.prior));
  const loss = checked.numbers('loss', input.loss, prior.length);
  checkNumber('w', w, 0);
  const least = min(loss) ?? 0;
  return normalise(prior.map((each, i) => each + w * (loss[i] - least)));
}

const CONJUNCTIONS = ['product', 'minimum'] as const;

/** Joins sources all at once, by their product or their minimum, and divides by the maximum. */
export function fuse(
  sources: readonly Numbers[],
  rule: (typeof CONJUNCTIONS)[number] = 'product',
): FinitePosterior {
  checkLength('sources', sources, 1, checked.MOST_POINTS);
  if (!CONJUNCTIONS.includes(rule)) unknownOption('rule', rule, CONJUNCTIONS);
  const all = Array.from(sources, (source, i) =>
    checked.heights(`sources[${i}]`, source, i === 0 ? undefined : sources[0].length),
  );
  if (rule === 'minimum') return normalise(informationOf(all.reduce(minimum)));
  return normalise(
    all.map(informationOf).reduce((total, next) => total.map((each, i) => each + next[i])),
  );
}

export interface Imbalance {
  posterior: number[];
  logC: number;
  /** log(candidate / posterior), in nats. It is 0 where both rule a point out. */
  delta: number[];
  /** The most by which the candidate rises above the posterior, and falls below it, in nats. */
  lost: number;
  created: number;
  /** The lower and upper bounds on `logC` that the candidate gives. */
  bounds: [lower: number, upper: number];
  regime: Regime;
}

/** Where a candidate for the posterior loses information, and where it creates some. */
export function imbalance(input: Record<'prior' | 'evidence' | 'candidate', Numbers>): Imbalance {
  checked.checkFields('The input of imbalance', input, ['prior', 'evidence', 'candidate']);
  const prior = checked.possibilities('prior', input.prior);
  const evidence = checked.heights('evidence', input.evidence, prior.length);
  const candidate = checked.possibilities('candidate', input.candidate, prior.length);
  if (!prior.some((height, i) => height > 0 && evidence[i] > 0)) {
    throw new RangeError(
      'prior and evidence are in total conflict, so there is no posterior. Both must be above 0 at some point.',
    );
  }
  const { dMaxGToPosterior, dMaxPosteriorToG, ...rest } = imbalanceOf(
    informationOf(prior),
    informationOf(evidence),
    informationOf(candidate),
  );
  return { ...rest, lost: dMaxGToPosterior, created: dMaxPosteriorToG };
}

export interface FlowInput {
  prior: Numbers;
  /** κ: how well each point agrees with the evidence, from 0 to 1. */
  compatibility: Numbers;
  /** λt: the rate times the time. */
  exposure: number;
}

export interface Flow {
  /** Not rescaled, so that its peak can be under 1. */
  heights: number[];
  /** The minimum of prior and compatibility. */
  credibilities: number[];
  /** Their upper expectation under the prior. Points that fall short of it decay. */
  benchmark: number;
}

/** The contraction flow from the prior, while the evidence holds still. */
export function flow(input: FlowInput): Flow {
  checked.checkFields('The input of flow', input, ['prior', 'compatibility', 'exposure']);
  const prior = checked.possibilities('prior', input.prior);
  const compatibility = checked.heights('compatibility', input.compatibility, prior.length);
  checkNumber('exposure', input.exposure, 0);
  const credibilities = flowing.credibilities(prior, compatibility);
  const benchmark = flowing.benchmarkOf(prior, credibilities);
  const heights = flowing.flowed(prior, credibilities, benchmark, input.exposure);
  return { heights, credibilities, benchmark };
}
