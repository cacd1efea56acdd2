import type { Interval } from '../../numerics/interval.ts';
import type { ControlRules, ValuesOf } from '../core/declaration.ts';
import { number } from '../core/parameters.ts';

/** The admissible strengths. At 0 for both there would be no mode to speak of. */
export const STRENGTHS: Interval = [0.25, 4];
export const THETAS: Interval = [-4, 4];
export const STEP = 0.05;

const STRENGTH = { min: STRENGTHS[0], max: STRENGTHS[1], step: STEP };
const PEAK = { min: -3, max: 3, step: STEP };

export const parameters = {
  beta: number({
    label: 'Prior’s strength',
    symbol: 'β',
    term: 'prior',
    default: 1.5,
    ...STRENGTH,
  }),
  w: number({ label: 'Data’s strength', symbol: 'w', term: 'evidence', default: 2, ...STRENGTH }),
  climb: number({ label: 'Climb', term: 'product', default: 0, min: 0, max: 1, step: 0.01 }),
  alpha: number({
    label: 'Level',
    symbol: 'α',
    term: 'posterior',
    default: 0.15,
    min: 0.01,
    max: 1,
    step: 0.01,
  }),
  mean: number({ label: 'Prior’s peak', term: 'prior', default: -0.8, ...PEAK }),
  best: number({ label: 'Evidence’s peak', term: 'evidence', default: 0.8, ...PEAK }),
};

export type Values = ValuesOf<typeof parameters>;

export const controls: ControlRules<typeof parameters> = {
  beta: { main: true },
  w: { main: true },
  climb: { main: true },
};

/** New strengths are a new place to climb from. */
export const brings = (after: Values, before: Values): Partial<Values> =>
  after.beta === before.beta && after.w === before.w ? {} : { climb: 0 };
