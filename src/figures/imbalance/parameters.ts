import type { ControlRules, ValuesOf } from '../core/declaration.ts';
import { choice, list, number } from '../core/parameters.ts';
import { THETAS } from './points.ts';

const POSITION = { min: -3, max: 3, step: 0.05 };

export const parameters = {
  rule: choice({
    label: 'Rule for',
    symbol: 'g',
    term: 'candidate',
    default: 'shift',
    options: {
      posterior: 'Bayes’ rule',
      'ignore-data': 'Ignore the data',
      'ignore-prior': 'Ignore the prior',
      temper: 'Temper',
      sharpen: 'Sharpen',
      shift: 'Shift',
      minimum: 'Minimum',
      drawn: 'Drawn by hand',
    },
  }),
  factor: number({
    label: 'Factor',
    term: 'candidate',
    default: 2,
    min: 1,
    max: 10,
    step: 0.1,
  }),
  shift: number({
    label: 'Distance',
    term: 'candidate',
    default: 0.75,
    min: -2,
    max: 2,
    step: 0.05,
  }),
  mean: number({ label: 'Prior’s peak', term: 'prior', default: -2, ...POSITION }),
  sd: number({
    label: 'Prior’s spread',
    term: 'prior',
    default: 1.3,
    min: 0.3,
    max: 4,
    step: 0.05,
  }),
  y: number({ label: 'Observation', symbol: 'y', term: 'evidence', default: 2, ...POSITION }),
  w: number({
    label: 'Strength',
    symbol: 'w',
    term: 'evidence',
    default: 0.3,
    min: 0.05,
    max: 5,
    step: 0.05,
  }),
  drawn: list({
    label: 'Heights of',
    symbol: 'g',
    term: 'candidate',
    default: THETAS.map(() => 1),
    min: 0,
    max: 1,
    length: [THETAS.length, THETAS.length],
    objection: (heights) => !heights.some(Boolean) && 'at least one height must be above 0',
  }),
};

export type Values = ValuesOf<typeof parameters>;

export const controls: ControlRules<typeof parameters> = {
  rule: { main: true },
  factor: { main: true, when: ({ rule }) => rule === 'temper' || rule === 'sharpen' },
  shift: { main: true, when: ({ rule }) => rule === 'shift' },
  w: { main: true },
  drawn: { when: ({ rule }) => rule === 'drawn' },
};
