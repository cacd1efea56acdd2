import type { Calculus } from '../../possibility/connectives.ts';
import type { ControlRules, ValuesOf } from '../core/declaration.ts';
import { choice, number, toggle } from '../core/parameters.ts';

const LEAN = { min: 0, max: 1, step: 0.01 };

export const parameters = {
  and: choice<Calculus['and']>({
    label: '“And” is',
    default: 'product',
    options: { product: 'Product', minimum: 'Minimum' },
  }),
  or: choice<Calculus['or']>({
    label: '“Or” is',
    default: 'maximum',
    options: { sum: 'Sum', maximum: 'Maximum' },
  }),
  mirror: toggle({ label: '“Not” must be 1 − x', default: false }),
  rain: number({ label: 'Lean to rain', default: 0.35, ...LEAN }),
  wet: number({ label: 'Lean to late, in rain', default: 0.8, ...LEAN }),
  dry: number({ label: 'Lean to late, if dry', default: 0.2, ...LEAN }),
};

export type Values = ValuesOf<typeof parameters>;

export const controls: ControlRules<typeof parameters> = {
  and: { main: true },
  or: { main: true },
  mirror: { main: true },
  rain: { main: true },
};
