import type { Interval } from '../../numerics/interval.ts';
import type { Point } from '../../numerics/trace.ts';

/** Stands for an infinite information, which JSON cannot hold. */
export const IMPOSSIBLE = 1e300;

/** A point with the two informations there, each 0 at its least. They can be weighed again. */
export interface Node {
  point: readonly number[];
  /** −log π */
  prior: number;
  /** w (ℓ − m) */
  evidence: number;
}

/** Generalised Bayes: the same product, divided by its integral over the range. */
export interface Marginal {
  mean: number;
  /** The central 95%. */
  interval: Interval;
  /** The probability of the possibilistic cut. */
  ofCut: number;
  /** Scaled to height 1. */
  density: Point[];
}

/** One unknown's possibility: the supremum of the posterior over the other, if there is one. */
export interface Profile {
  range: Interval;
  modeSet: Interval[];
  cut: Interval[];
  /** Whether the cut reaches an end of the range. */
  atEdge: boolean;
  /** In rising order. */
  nodes: Node[];
  marginal?: Marginal;
}

/** A peak with its nested contours. The same vertex of each lies on one spoke from the centre. */
export interface Island {
  centre: Node;
  rings: Node[][];
}

export interface Solution {
  w: number;
  alpha: number;
  mode: readonly number[];
  /** The natural log of the consistency c. */
  logC: number;
  profiles: Profile[];
  /** For two unknowns, the outlines of the α-cut. */
  outlines: Point[][];
  islands: Island[];
  /** Whether w ℓ is so large that round-off blurs the cut. */
  blurred: boolean;
}
