import type { ControlRules, ValuesOf } from '../core/declaration.ts';
import { number } from '../core/parameters.ts';

// With no more tosses than this, no height at a price underflows to 0.
const COUNT = { default: 0, min: 0, max: 100, whole: true };

export const parameters = {
  price: number({
    label: 'Price',
    unit: '£',
    term: 'event',
    default: 0.4,
    min: 0.05,
    max: 0.95,
    step: 0.01,
  }),
  heads: number({ label: 'Heads seen', term: 'possibility', ...COUNT }),
  tails: number({ label: 'Tails seen', term: 'possibility', ...COUNT }),
};

export type Values = ValuesOf<typeof parameters>;

export const controls: ControlRules<typeof parameters> = {
  price: { main: true },
};
