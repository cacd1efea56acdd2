import type { ControlRules, ValuesOf } from '../core/declaration.ts';
import { number } from '../core/parameters.ts';

export const parameters = {
  spread: number({
    label: 'Spread',
    term: 'candidate',
    default: 0.5,
    min: 0.4,
    max: 2,
    step: 0.01,
  }),
  shift: number({ label: 'Shift', term: 'candidate', default: 0, min: -1.5, max: 1.5, step: 0.05 }),
};

export type Values = ValuesOf<typeof parameters>;

export const controls: ControlRules<typeof parameters> = {
  spread: { main: true },
  shift: { main: true },
};
