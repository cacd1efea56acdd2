import { IDENTITY, type Payoff } from '../../possibility/expectation.ts';

const TURN = 2 * Math.PI;

/** Each stays within [0, 1], so that it can share the plot of π. */
export const PAYOFFS = {
  identity: IDENTITY,
  square: { at: (x) => x ** 2, antiderivative: (x) => x ** 3 / 3, turningPoints: [] },
  hump: {
    at: (x) => 4 * x * (1 - x),
    antiderivative: (x) => 2 * x ** 2 - (4 * x ** 3) / 3,
    turningPoints: [0.5],
  },
  wave: {
    at: (x) => Math.sin(TURN * x) ** 2,
    antiderivative: (x) => x / 2 - Math.sin(2 * TURN * x) / (4 * TURN),
    turningPoints: [0.25, 0.5, 0.75],
  },
} satisfies Record<string, Payoff>;
