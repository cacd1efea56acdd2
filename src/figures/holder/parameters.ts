import type { ControlRules, ValuesOf } from '../core/declaration.ts';
import { choice, list, number } from '../core/parameters.ts';
import { possibilities } from '../shared/heights.ts';

export const parameters = {
  exponent: number({
    label: 'Exponent',
    symbol: 'α',
    term: 'posterior',
    default: 0,
    min: -2000,
    max: 2000,
    step: 0.1,
  }),
  confidence: number({
    label: 'Confidence',
    symbol: 'C',
    term: 'posterior',
    default: 0.5,
    min: 0,
    max: 1,
    step: 0.01,
  }),
  of: choice({
    label: 'Mean of',
    default: 'numbers',
    options: { numbers: 'A few numbers', cuts: 'Cut volumes' },
  }),
  by: choice({
    label: 'Set by',
    default: 'exponent',
    options: { exponent: 'Exponent', confidence: 'Confidence' },
  }),
  epsilon: number({
    label: 'Offset',
    symbol: 'ε',
    default: 0.01,
    min: 0.001,
    max: 1,
    logFrom: 0.001,
  }),
  numbers: list({
    label: 'Numbers',
    term: 'possibility',
    default: [0.2, 0.8],
    min: 0,
    max: 1,
    length: [2, 4],
  }),
  pi: possibilities({
    label: 'Possibilities',
    symbol: 'π',
    term: 'possibility',
    default: [0.05, 0.15, 1, 1, 0.35, 0.15, 0.05],
    length: [2, 9],
  }),
};

export type Values = ValuesOf<typeof parameters>;

export const controls: ControlRules<typeof parameters> = {
  exponent: { main: true, when: ({ by }) => by === 'exponent', span: () => [-10, 10] },
  confidence: { main: true, when: ({ by }) => by === 'confidence' },
  of: { main: true },
  by: { main: true },
  epsilon: { when: ({ by }) => by === 'confidence' },
  numbers: { when: ({ of }) => of === 'numbers' },
  pi: { when: ({ of }) => of === 'cuts' },
};
