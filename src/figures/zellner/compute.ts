import { range } from 'd3-array';
import { dMax, type Gaussian, informationAt } from '../../possibility/gaussian.ts';
import { type Regime, regimeOf } from '../../possibility/imbalance.ts';
import { logDensityAt, zellnerImbalance } from '../../possibility/zellner.ts';
import type { Values } from './parameters.ts';

export const THETAS = range(-45, 46).map((i) => i / 15);
export const POSTERIOR: Gaussian = { mean: 0, precision: 1 };

export interface Result {
  thetas: number[];
  /** The candidate with area 1. */
  q: number[];
  /** The candidate with height 1. */
  g: number[];
  /** log(q / posterior), whose average under q is `kl`. */
  logDensityRatio: number[];
  delta: number[];
  kl: number;
  /** On the whole real line. */
  regime: Regime;
}

export const densityOf = (f: Gaussian): number[] =>
  THETAS.map((theta) => Math.exp(logDensityAt(f, theta)));
export const heightsOf = (f: Gaussian): number[] =>
  THETAS.map((theta) => Math.exp(-informationAt(f, theta)));

export function compute({ shift, spread }: Values): Result {
  const candidate = { mean: shift, precision: spread ** -2 };
  return {
    thetas: THETAS,
    q: densityOf(candidate),
    g: heightsOf(candidate),
    logDensityRatio: THETAS.map((at) => logDensityAt(candidate, at) - logDensityAt(POSTERIOR, at)),
    delta: THETAS.map((at) => informationAt(POSTERIOR, at) - informationAt(candidate, at)),
    kl: zellnerImbalance(candidate, POSTERIOR),
    regime: regimeOf(dMax(candidate, POSTERIOR), dMax(POSTERIOR, candidate)),
  };
}
