import type { ControlRules, ValuesOf } from '../core/declaration.ts';
import { choice, number } from '../core/parameters.ts';

export const parameters = {
  predict: choice({
    label: 'Predict by',
    term: 'prior',
    default: 'minimum',
    options: { minimum: 'Minimum', product: 'Product' },
  }),
  update: choice({
    label: 'Update by',
    term: 'evidence',
    default: 'gate',
    options: { gate: 'Gate', likelihood: 'Likelihood' },
  }),
  r: number({
    label: 'Gate radius',
    symbol: 'r',
    term: 'evidence',
    default: 1,
    min: 0.05,
    max: 5,
    step: 0.01,
  }),
  sensor: number({
    label: 'Sensor’s spread',
    term: 'evidence',
    default: 1,
    min: 0.1,
    max: 10,
    step: 0.05,
  }),
  y: number({
    label: 'Reading',
    symbol: 'y',
    term: 'evidence',
    default: 2.5,
    min: -30,
    max: 30,
    step: 0.1,
  }),
  sd: number({ label: 'Last spread', default: 1, min: 0.1, max: 10, step: 0.05 }),
  noise: number({
    label: 'Process noise',
    term: 'candidate',
    default: 2,
    min: 0,
    max: 10,
    step: 0.05,
  }),
  reach: number({ label: 'Axis reaches', default: 8, min: 2, max: 40, step: 1 }),
};

export type Values = ValuesOf<typeof parameters>;

export const controls: ControlRules<typeof parameters> = {
  predict: { main: true },
  update: { main: true },
  r: { main: true, when: ({ update }) => update === 'gate' },
  sensor: { main: true, span: ({ reach }) => [0.1, reach / 2] },
  y: { span: ({ reach }) => [-reach, reach] },
};
