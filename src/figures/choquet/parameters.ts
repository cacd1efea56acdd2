import type { ControlRules, ValuesOf } from '../core/declaration.ts';
import { choice, list, number, toggle } from '../core/parameters.ts';
import { possibilities } from '../shared/heights.ts';
import { space } from '../shared/space.ts';

const KNOTS = [2, 11] as const;

export const parameters = {
  level: number({ label: 'Level', default: 0.65, min: 0, max: 1, step: 0.01 }),
  integral: choice({
    label: 'Build',
    default: 'upper',
    options: { upper: 'Upper, by Π', lower: 'Lower, by N', lebesgue: 'Lebesgue, by P' },
  }),
  slice: choice({
    label: 'Slice by',
    default: 'payoff',
    options: { payoff: 'Payoff (eq. 4)', cuts: 'Cuts of π' },
  }),
  sugeno: toggle({ label: 'Sugeno’s square', default: false }),
  space,
  pi: possibilities({
    label: 'Possibilities',
    symbol: 'π',
    term: 'possibility',
    default: [0.05, 0.55, 1, 0.5, 0.2, 0.05],
    length: KNOTS,
  }),
  f: list({
    label: 'Payoffs',
    symbol: 'f',
    term: 'payoff',
    default: [0.1, 0.2, 0.45, 0.7, 0.95, 0.5],
    min: 0,
    max: 1,
    length: KNOTS,
  }),
};

export type Values = ValuesOf<typeof parameters>;
export type Integral = Values['integral'];

/** A probability has no cuts to slice by. */
export const byCuts = ({ slice, integral }: Values): boolean =>
  slice === 'cuts' && integral !== 'lebesgue';

export const controls: ControlRules<typeof parameters> = {
  level: { main: true, label: (values) => (byCuts(values) ? 'Level α' : 'Level t') },
  integral: { main: true },
  slice: { main: true, when: ({ integral }) => integral !== 'lebesgue' },
};
