import type { ControlRules, ValuesOf } from '../core/declaration.ts';
import { choice, number } from '../core/parameters.ts';

export const ALPHAS = { min: 0.01, max: 0.95, step: 0.01 };
export const TARGETS = { min: 0.1, max: 0.95, step: 0.01 };

export const parameters = {
  cover: choice({
    label: 'Cover',
    default: 'mean',
    options: { mean: 'θ, a normal mean', coin: 'θ, a coin’s bias', observation: 'A new y' },
  }),
  dimensions: number({ label: 'Dimensions', default: 1, min: 1, max: 10, whole: true }),
  truth: number({ label: 'True bias', default: 0.7, min: 0, max: 1, step: 0.001 }),
  target: number({ label: 'Coverage wanted', default: 0.8, ...TARGETS }),
  alpha: number({ label: 'Level', symbol: 'α', term: 'posterior', default: 0.2, ...ALPHAS }),
  w: number({
    label: 'Strength',
    symbol: 'w',
    term: 'evidence',
    default: 1,
    min: 0.1,
    max: 10,
    logFrom: 0.1,
  }),
  tosses: number({ label: 'Tosses', term: 'evidence', default: 10, min: 1, max: 40, whole: true }),
  held: number({
    label: 'Rows held out',
    term: 'evidence',
    default: 39,
    min: 1,
    max: 100,
    whole: true,
  }),
  bend: number({ label: 'Truth’s bend', symbol: 'γ', default: 0.3, min: 0, max: 0.6, step: 0.01 }),
  tau: number({
    label: 'Prior’s spread',
    symbol: 'τ',
    term: 'prior',
    default: 3,
    min: 0.05,
    max: 10,
    logFrom: 0.05,
  }),
  seed: number({ label: 'Seed', default: 1, min: 1, max: 1000, whole: true }),
  runs: number({ label: 'Repeats', default: 800, min: 40, max: 5000, whole: true }),
};

export type Values = ValuesOf<typeof parameters>;

const ofCoin = ({ cover }: Values): boolean => cover === 'coin';
const ofNewY = ({ cover }: Values): boolean => cover === 'observation';

export const controls: ControlRules<typeof parameters> = {
  cover: { main: true },
  dimensions: { main: true, when: ({ cover }) => cover === 'mean' },
  truth: { main: true, when: ofCoin },
  target: { main: true, when: ofNewY },
  alpha: { main: true },
  w: { main: true, when: (values) => !ofNewY(values) },
  tosses: { when: ofCoin },
  held: { main: true, when: ofNewY },
  bend: { when: ofNewY },
  tau: { when: ofNewY },
};
