import {
  dMax,
  fuse,
  type Gaussian,
  informationAt,
  minimumDeficit,
} from '../../possibility/gaussian.ts';
import { type Imbalance, imbalance, normalised } from '../../possibility/imbalance.ts';
import type { Values } from './parameters.ts';
import { THETAS } from './points.ts';

export interface Result extends Imbalance {
  thetas: number[];
  prior: number[];
  evidence: number[];
  g: number[];
  /** The two D_max with Θ the whole real line. Null for a drawn g, which has no values there. */
  onWholeLine: { lost: number; created: number } | null;
}

interface Candidate {
  information: number[];
  onWholeLine: Result['onWholeLine'];
}

const sampled = (f: Gaussian): number[] => THETAS.map((theta) => informationAt(f, theta));

function candidate(values: Values, prior: Gaussian, evidence: Gaussian): Candidate {
  const posterior = fuse(prior, evidence);
  const bell = (g: Gaussian): Candidate => ({
    information: sampled(g),
    onWholeLine: { lost: dMax(g, posterior), created: dMax(posterior, g) },
  });
  switch (values.rule) {
    case 'posterior':
      return bell(posterior);
    case 'ignore-data':
      return bell(prior);
    case 'ignore-prior':
      return bell(evidence);
    case 'temper':
      return bell({ ...posterior, precision: posterior.precision / values.factor });
    case 'sharpen':
      return bell({ ...posterior, precision: posterior.precision * values.factor });
    case 'shift':
      return bell({ ...posterior, mean: posterior.mean + values.shift });
    case 'minimum': {
      const [a, b] = [prior, evidence].map((f) => normalised(sampled(f)));
      const conflict =
        informationAt(prior, posterior.mean) + informationAt(evidence, posterior.mean);
      // The minimum drops the smaller information: without bound in the tails, and none at a peak.
      return {
        information: a.map((value, i) => Math.max(value, b[i])),
        onWholeLine: { lost: Infinity, created: conflict - minimumDeficit(prior, evidence) },
      };
    }
    case 'drawn':
      return { information: values.drawn.map((height) => -Math.log(height)), onWholeLine: null };
  }
}

export function compute(values: Values): Result {
  const priorBell = { mean: values.mean, precision: values.sd ** -2 };
  // The squared loss: exp(−w (θ − y)²).
  const evidenceBell = { mean: values.y, precision: 2 * values.w };
  const { information, onWholeLine } = candidate(values, priorBell, evidenceBell);
  const all = [sampled(priorBell), sampled(evidenceBell), information].map(normalised);
  const [prior, evidence, g] = all.map((f) => f.map((value) => Math.exp(-value)));
  return { ...imbalance(all[0], all[1], all[2]), thetas: THETAS, prior, evidence, g, onWholeLine };
}
