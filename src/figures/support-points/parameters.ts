import type { ControlRules, ValuesOf } from '../core/declaration.ts';
import { choice, number } from '../core/parameters.ts';

export const parameters = {
  // Bend times thickness stays under 1, so the map never folds the set over itself.
  bend: number({ label: 'Bend', default: 0.45, min: -0.8, max: 0.8, step: 0.01 }),
  grid: choice({
    label: 'Grid',
    term: 'posterior',
    default: 'three',
    options: {
      two: 'Level 2',
      three: 'Level 3',
      'curtis-three': 'Level 3, Clenshaw–Curtis',
      'curtis-four': 'Level 4, Clenshaw–Curtis',
    },
  }),
  turn: number({
    label: 'Grid’s turn',
    unit: '°',
    term: 'posterior',
    default: 0,
    min: -180,
    max: 180,
    step: 1,
  }),
  length: number({ label: 'Half-length', default: 2.4, min: 0.3, max: 2.6, step: 0.05 }),
  thickness: number({ label: 'Half-thickness', default: 0.75, min: 0.1, max: 1, step: 0.05 }),
  n: number({
    label: 'Dimensions to count',
    symbol: 'n',
    default: 7,
    min: 2,
    max: 12,
    whole: true,
  }),
};

export type Values = ValuesOf<typeof parameters>;

export const controls: ControlRules<typeof parameters> = {
  bend: { main: true },
  grid: { main: true },
  turn: { main: true },
};
