import type { Interval } from '../../numerics/interval.ts';
import type { ControlRules, ValuesOf } from '../core/declaration.ts';
import { choice, list, number } from '../core/parameters.ts';

export const AXIS: Interval = [0, 6];
export const STEP = 0.05;

const PLACE = { min: AXIS[0], max: AXIS[1] };
const LENGTH = { min: 0.2, max: 3, step: STEP };
const F = { symbol: 'f', term: 'possibility' } as const;
const G = { symbol: 'g', term: 'candidate' } as const;

export const parameters = {
  view: choice({
    label: 'Show',
    default: 'compare',
    options: { compare: 'f against g', split: 'f in two shares' },
  }),
  w: number({ ...F, label: 'Power', symbol: 'w', default: 1, min: 0, max: 5, step: STEP }),
  share: number({
    label: 'Share',
    symbol: 'w',
    term: 'evidence',
    default: 0.3,
    min: 0,
    max: 1,
    step: 0.01,
  }),
  peak: number({ ...F, label: 'Peak of', default: 2.8, ...PLACE, step: STEP }),
  spread: number({ ...F, label: 'Spread of', default: 1.4, ...LENGTH }),
  top: list({
    ...G,
    label: 'Flat top of',
    default: [2.2, 3.9],
    ...PLACE,
    length: [2, 2],
    objection: ([from, to]) => from > to && 'the lower end must come first',
  }),
  ramp: number({ ...G, label: 'Ramps of', default: 1.5, ...LENGTH }),
};

export type Values = ValuesOf<typeof parameters>;

const comparing = ({ view }: Values): boolean => view === 'compare';

export const controls: ControlRules<typeof parameters> = {
  view: { main: true },
  w: { main: true, when: comparing },
  share: { main: true, when: (values) => !comparing(values) },
  top: { when: comparing },
  ramp: { when: comparing },
};
