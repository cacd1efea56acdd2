import type { Axiom, Monotonicity } from '../../possibility/axioms.ts';
import type { UPDATE_RULES } from '../../possibility/update-rules.ts';
import type { ControlRules, ValuesOf } from '../core/declaration.ts';
import { choice, list, number } from '../core/parameters.ts';
import { positivePrior } from '../shared/three-points.ts';

export const MOST_LOSS = 3;
const LOSS = { term: 'evidence', min: 0, max: MOST_LOSS, length: [3, 3] } as const;

export const parameters = {
  rule: choice<keyof typeof UPDATE_RULES>({
    label: 'Rule',
    default: 'forgetful',
    options: {
      gibbs: 'Bayes’ rule',
      forgetful: 'Forgetful',
      warped: 'Warped',
      contrarian: 'Contrarian',
      biased: 'Biased',
      logistic: 'Logistic',
      blank: 'Blank slate',
      minimum: 'Minimum',
    },
  }),
  reading: choice<Monotonicity>({
    label: 'Read A2.3',
    default: 'repaired',
    options: { printed: 'As printed', repaired: 'Repaired', weak: 'Weakly' },
  }),
  w: number({
    label: 'Strength',
    symbol: 'w',
    term: 'evidence',
    default: 1,
    min: -1,
    max: 2,
    step: 0.05,
  }),
  axiom: choice<Axiom>({
    label: 'Axiom',
    default: 'sequence',
    options: {
      sequence: 'Sequence',
      restriction: 'Restriction',
      monotone: 'Monotone',
      vacuous: 'Vacuous',
      shift: 'Shift',
    },
  }),
  prior: positivePrior([1, 0.5, 0.25]),
  loss: list({ label: 'Loss', symbol: 'ℓ', default: [0.4, 1.6, 1], ...LOSS }),
  second: list({ label: 'Second loss', symbol: 'ℓ′', default: [1.2, 0.3, 0.2], ...LOSS }),
  event: choice({
    label: 'Event',
    symbol: 'A',
    term: 'event',
    default: 'bc',
    options: { a: 'a', b: 'b', c: 'c', ab: 'a, b', ac: 'a, c', bc: 'b, c', abc: 'a, b, c' },
  }),
  k: number({
    label: 'Constant',
    symbol: 'k',
    term: 'evidence',
    default: 1,
    min: 0.1,
    max: 1,
    step: 0.05,
  }),
};

export type Values = ValuesOf<typeof parameters>;

export const controls: ControlRules<typeof parameters> = {
  rule: { main: true },
  reading: { main: true },
  w: { main: true },
};

/** More loss on the favourite, which Bayes' rule leaves at height 1. */
export const FAVOURITE = {
  rule: 'gibbs',
  axiom: 'monotone',
  reading: 'printed',
  prior: [1, 1, 1],
  loss: [0, 2, 2],
  event: 'a',
} satisfies Partial<Values>;
