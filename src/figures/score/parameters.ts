import type { ControlRules, ValuesOf } from '../core/declaration.ts';
import { number } from '../core/parameters.ts';

export const SOURCE = { min: 0.1, max: 1, step: 0.01 };

export const parameters = {
  bend: number({ label: 'Bend', term: 'candidate', default: 1, min: -1, max: 1, step: 0.05 }),
  k: number({ label: 'Unit', symbol: 'k', default: 1, min: 0.25, max: 3, step: 0.05 }),
  a: number({ label: 'First source', symbol: 'a', term: 'prior', default: 0.4, ...SOURCE }),
  b: number({ label: 'Second source', symbol: 'b', term: 'evidence', default: 0.65, ...SOURCE }),
};

export type Values = ValuesOf<typeof parameters>;

export const controls: ControlRules<typeof parameters> = {
  bend: { main: true },
  k: { main: true },
};
