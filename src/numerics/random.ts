import { randomLcg, randomNormal } from 'd3-random';

const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** Standard normal draws. Neighbouring seeds are spread apart, or they would begin almost alike. */
export const normalDraws = (seed: number): (() => number) =>
  randomNormal.source(randomLcg((seed * GOLDEN) % 1))();
