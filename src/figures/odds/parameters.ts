import type { PAIR_RULES } from '../../possibility/odds.ts';
import type { ControlRules, ValuesOf } from '../core/declaration.ts';
import { choice, number } from '../core/parameters.ts';
import { positivePrior } from '../shared/three-points.ts';

export const DIFFERENCE = { min: -0.5, max: 1.5, step: 0.05, term: 'evidence' } as const;

export const parameters = {
  lemma: choice({
    label: 'Lemma',
    default: 'restrict',
    options: {
      restrict: 'Restriction keeps odds',
      recover: 'Odds fix the function',
      chain: 'Updates chain',
      triangle: 'Three pairs must agree',
      line: 'Equal steps make a line',
    },
  }),
  rule: choice<keyof typeof PAIR_RULES>({
    label: 'On a pair',
    default: 'gibbs',
    options: { gibbs: 'Bayes’ rule', cubic: 'Cubic', sinh: 'Sinh' },
  }),
  w: number({
    label: 'Strength',
    symbol: 'w',
    term: 'evidence',
    default: 0.5,
    min: 0.1,
    max: 1.5,
    step: 0.05,
  }),
  prior: positivePrior([0.85, 0.35, 1]),
  first: number({ label: 'First difference', symbol: 'Δ₁', default: 1.2, ...DIFFERENCE }),
  second: number({ label: 'Second difference', symbol: 'Δ₂', default: 0.5, ...DIFFERENCE }),
};

export type Values = ValuesOf<typeof parameters>;

/** Lemmas 1 and 2 are about heights. The rest are about the map Φ on a pair. */
export const isAboutPhi = ({ lemma }: Values): boolean =>
  lemma !== 'restrict' && lemma !== 'recover';

export const controls: ControlRules<typeof parameters> = {
  rule: { main: true, when: isAboutPhi },
  w: { main: true },
};

/** A case in which the sinh rule chains on a pair, and is far from closing the triangle. */
export const SINH = {
  rule: 'sinh',
  w: 1,
  prior: [1, 0.25, 0.15],
  first: 0.8,
  second: 1.4,
} satisfies Partial<Values>;
