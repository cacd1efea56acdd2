import type { Interval } from '../../numerics/interval.ts';
import type { ControlRules, ValuesOf } from '../core/declaration.ts';
import { choice, number } from '../core/parameters.ts';
import { eventParameters } from '../shared/event.ts';

export const AXIS: Interval = [-5, 5];

export const parameters = {
  law: choice({
    label: 'Distribution',
    term: 'probability',
    default: 'cauchy',
    options: { cauchy: 'Cauchy', normal: 'Normal', laplace: 'Laplace', spike: 'Spike and slab' },
  }),
  scale: number({ label: 'Scale', term: 'probability', default: 1, min: 0.3, max: 2, step: 0.05 }),
  ...eventParameters([-2.5, 3], AXIS),
};

export type Values = ValuesOf<typeof parameters>;

export const controls: ControlRules<typeof parameters> = {
  law: { main: true },
  scale: { main: true },
};
