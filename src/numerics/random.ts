import { randomLcg, randomNormal } from 'd3-random';

const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** Draws from [0, 1). Neighbouring seeds are spread apart, or they would begin almost alike. */
export const uniformDraws = (seed: number): (() => number) => randomLcg((seed * GOLDEN) % 1);

/** Standard normal draws. */
export const normalDraws = (seed: number): (() => number) =>
  randomNormal.source(uniformDraws(seed))();
