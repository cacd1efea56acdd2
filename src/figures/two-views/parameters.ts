import type { ControlRules, ValuesOf } from '../core/declaration.ts';
import { choice, number } from '../core/parameters.ts';

const POSITION = { min: -2.5, max: 2.5, step: 0.05 };
const STRENGTH = { min: 0.05, max: 3, step: 0.05 };

export const parameters = {
  loss: choice({
    label: 'Loss',
    term: 'evidence',
    default: 'squared',
    options: { squared: 'Squared', absolute: 'Absolute', cauchy: 'Cauchy' },
  }),
  w: number({ label: 'Strength', symbol: 'w', term: 'evidence', default: 0.5, ...STRENGTH }),
  unit: number({
    label: 'Loss scale',
    term: 'evidence',
    default: 1,
    min: 0.25,
    max: 4,
    step: 0.25,
  }),
  mean: number({ label: 'Prior’s peak', term: 'prior', default: -1.5, ...POSITION }),
  sd: number({
    label: 'Prior’s spread',
    term: 'prior',
    default: 1.2,
    min: 0.5,
    max: 3,
    step: 0.05,
  }),
  y: number({ label: 'Observation', symbol: 'y', term: 'evidence', default: 1, ...POSITION }),
  theta: number({ label: 'Work it out at', symbol: 'θ', default: -1, ...POSITION }),
};

export type Values = ValuesOf<typeof parameters>;

export const controls: ControlRules<typeof parameters> = {
  loss: { main: true },
  w: { main: true },
  unit: { main: true },
};
