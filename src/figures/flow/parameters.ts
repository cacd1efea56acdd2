import type { ControlRules, ValuesOf } from '../core/declaration.ts';
import { choice, list, number } from '../core/parameters.ts';
import { possibilities } from '../shared/heights.ts';
import { space } from '../shared/space.ts';

const OF_EVIDENCE = { term: 'evidence', min: 0, max: 1, step: 0.01 } as const;

export const parameters = {
  t: number({
    label: 'Time',
    symbol: 't',
    term: 'posterior',
    default: 6,
    min: 0,
    max: 40,
    step: 0.1,
  }),
  start: choice({
    label: 'Start from',
    default: 'credibility',
    options: { credibility: 'Credibility π⁺', prior: 'The prior π⁻' },
  }),
  space,
  lambda: number({ label: 'Rate', symbol: 'λ', default: 1, min: 0, max: 5, step: 0.1 }),
  centre: number({ label: 'Evidence’s centre', default: 0.64, ...OF_EVIDENCE }),
  ramp: number({ label: 'Evidence’s ramp', default: 0.26, ...OF_EVIDENCE, min: 0.02 }),
  floor: number({ label: 'Evidence’s floor', default: 0, ...OF_EVIDENCE }),
  prior: possibilities({
    label: 'Prior',
    symbol: 'π⁻',
    term: 'prior',
    default: [1, 0.6, 0.3],
    length: [3, 3],
  }),
  kappa: list({
    label: 'Compatibility',
    symbol: 'κ',
    term: 'evidence',
    default: [0.1, 1, 0.8],
    min: 0,
    max: 1,
    length: [3, 3],
  }),
};

export type Values = ValuesOf<typeof parameters>;

const onLine = { when: (values: Values) => values.space === 'line' };
const onPoints = { when: (values: Values) => values.space === 'points' };

export const controls: ControlRules<typeof parameters> = {
  t: { main: true },
  start: { main: true },
  space: { main: true },
  centre: onLine,
  ramp: onLine,
  floor: onLine,
  prior: onPoints,
  kappa: onPoints,
};
