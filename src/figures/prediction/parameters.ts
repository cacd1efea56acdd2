import type { ControlRules, ValuesOf } from '../core/declaration.ts';
import { choice, number, toggle } from '../core/parameters.ts';

export const FASTEST = 26;
export const FARTHEST = 130;
const COUNT = { min: 0, max: 100, whole: true };

export const parameters = {
  model: choice({
    label: 'Predict',
    default: 'line',
    options: { line: 'A car’s stop', coin: 'A coin’s toss', outcomes: 'Three outcomes' },
  }),
  event: choice({
    label: 'Event',
    term: 'event',
    default: '3',
    options: { 1: '1', 2: '2', 3: '3', 12: '1 or 2', 13: '1 or 3', 23: '2 or 3' } as Record<
      string,
      string
    >,
  }),
  rival: number({
    label: 'Possibility of model II',
    term: 'posterior',
    default: 0.5,
    min: 0,
    max: 1,
    step: 0.01,
  }),
  heads: number({ label: 'Heads', term: 'evidence', default: 7, ...COUNT }),
  tails: number({ label: 'Tails', term: 'evidence', default: 3, ...COUNT }),
  alpha: number({
    label: 'Level',
    symbol: 'α',
    term: 'posterior',
    default: 0.05,
    min: 0.01,
    max: 1,
    step: 0.01,
  }),
  w: number({
    label: 'Strength',
    symbol: 'w',
    term: 'evidence',
    default: 1,
    min: 0.02,
    max: 100,
    logFrom: 0.02,
  }),
  decide: toggle({ label: 'Choose how much road to leave', term: 'candidate', default: false }),
  cost: number({
    label: 'Cost of a foot short',
    term: 'candidate',
    default: 5,
    min: 1,
    max: 50,
    step: 1,
  }),
  speed: number({
    label: 'New speed',
    unit: 'mph',
    term: 'event',
    default: 21,
    min: 1,
    max: FASTEST,
    step: 0.5,
  }),
  distance: number({
    label: 'Needs more than',
    unit: 'ft',
    term: 'event',
    default: 66,
    min: 0,
    max: FARTHEST,
    step: 1,
  }),
  noise: number({
    label: 'Cars’ noise',
    symbol: 'σ',
    unit: 'ft',
    term: 'evidence',
    default: 16,
    min: 2,
    max: 30,
    step: 1,
  }),
};

export type Values = ValuesOf<typeof parameters>;

const isLine = ({ model }: Values): boolean => model === 'line';
const isCoin = ({ model }: Values): boolean => model === 'coin';
const hasOutcomes = ({ model }: Values): boolean => model === 'outcomes';

export const controls: ControlRules<typeof parameters> = {
  model: { main: true },
  event: { main: true, when: hasOutcomes },
  rival: { main: true, when: hasOutcomes },
  heads: { main: true, when: isCoin, span: () => [0, 30] },
  tails: { main: true, when: isCoin, span: () => [0, 30] },
  alpha: { main: true, when: isLine },
  w: { main: true, when: (values) => !hasOutcomes(values) },
  decide: { main: true, when: isLine },
  cost: { when: isLine },
  speed: { when: isLine },
  distance: { when: isLine },
  noise: { when: isLine },
};
