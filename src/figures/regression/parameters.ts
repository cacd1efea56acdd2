import type { ControlRules, ValuesOf } from '../core/declaration.ts';
import { choice, number, table } from '../core/parameters.ts';

const NEAREST = 0.01;

/** The priors are our own. */
const OPENINGS = {
  near: { mean: 0.5, tau: 0.8, w: 0.3 },
  cars: { mean: 2, tau: 1, w: 0.002 },
};

export const parameters = {
  source: choice({
    label: 'Data',
    term: 'evidence',
    default: 'simulated',
    options: { simulated: 'Simulated', own: 'Your points', cars: 'Stopping distances' },
  }),
  w: number({
    label: 'Strength',
    symbol: 'w',
    term: 'evidence',
    default: OPENINGS.near.w,
    min: 0,
    max: 1000,
    logFrom: 1e-5,
  }),
  alpha: number({
    label: 'Level',
    symbol: 'α',
    term: 'posterior',
    default: 0.05,
    min: 0.01,
    max: 1,
    step: 0.01,
  }),
  noise: number({
    label: 'Noise',
    symbol: 'σ',
    term: 'evidence',
    default: 0.3,
    min: 0,
    max: 2,
    step: 0.02,
  }),
  slope: number({ label: 'Truth’s slope', symbol: 'β', default: 0.4, min: 0, max: 3, step: 0.05 }),
  bend: number({ label: 'Truth’s bend', symbol: 'γ', default: 0.6, min: -1, max: 1, step: 0.01 }),
  seed: number({ label: 'Seed', default: 1, min: 1, max: 1000, whole: true }),
  mean: number({
    label: 'Prior’s peak',
    term: 'prior',
    default: OPENINGS.near.mean,
    min: -100,
    max: 100,
    step: 0.05,
  }),
  tau: number({
    label: 'Prior’s spread',
    symbol: 'τ',
    term: 'prior',
    default: OPENINGS.near.tau,
    min: 0.01,
    max: 100,
    logFrom: 0.01,
  }),
  points: table({
    label: 'Your points',
    term: 'evidence',
    row: 'point',
    columns: ['x', 'y'],
    default: [
      [0.5, 0.7],
      [1, 1.2],
      [1.5, 2.3],
      [2, 3.1],
      [2.5, 4.5],
    ],
    length: [1, 12],
    min: -1000,
    max: 1000,
    objection: ([x]) => x < NEAREST && `x must be at least ${NEAREST}`,
  }),
};

export type Values = ValuesOf<typeof parameters>;

const simulated = ({ source }: Values): boolean => source === 'simulated';

export const controls: ControlRules<typeof parameters> = {
  source: { main: true },
  w: { main: true },
  alpha: { main: true },
  noise: { main: true, when: simulated },
  slope: { when: simulated },
  bend: { when: simulated },
  seed: { when: simulated },
  mean: { span: () => [-1, 5] },
  points: {
    when: ({ source }) => source === 'own',
    nextRow: ({ points }) => points[points.length - 1],
  },
};

const settingOf = ({ source }: Values): keyof typeof OPENINGS =>
  source === 'cars' ? 'cars' : 'near';

export const brings = (after: Values, before: Values): Partial<Values> =>
  settingOf(after) === settingOf(before) ? {} : OPENINGS[settingOf(after)];
