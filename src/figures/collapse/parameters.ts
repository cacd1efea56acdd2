import { roundTo } from '../../ui/format.ts';
import type { ControlRules, ValuesOf } from '../core/declaration.ts';
import { choice, number, type Row, table } from '../core/parameters.ts';

const MOST_OBSERVATIONS = 8;

/** G §10.1. */
export const PAPERS_OBSERVATIONS = [
  [0.14, 0.5, 0.14],
  [0.22, 0.42, 0.1],
  [0.26, 0.36, 0.05],
];

export const parameters = {
  step: number({
    label: 'Step',
    symbol: 'k',
    term: 'posterior',
    default: PAPERS_OBSERVATIONS.length,
    min: 0,
    max: MOST_OBSERVATIONS,
    whole: true,
  }),
  f: choice({
    label: 'Payoff',
    symbol: 'f',
    term: 'payoff',
    default: 'identity',
    options: { identity: 'x', square: 'x²', hump: 'A hump', wave: 'A wave' },
  }),
  width: choice({
    label: 'Width by',
    default: 'table',
    options: {
      table: 'Eq. 38, right',
      middle: 'Eq. 38, middle',
      kernel: 'Eq. 37',
      area: 'The whole area',
    },
  }),
  observations: table({
    label: 'Observations',
    term: 'evidence',
    default: PAPERS_OBSERVATIONS,
    row: 'observation',
    columns: ['a', 'b', 'δ'],
    min: 0,
    max: 1,
    length: [1, MOST_OBSERVATIONS],
    objection: ([a, b]) => a > b && `a (${a}) must not be above b (${b})`,
  }),
  truth: number({ label: 'True state', symbol: 'x*', default: 0.3, min: 0, max: 1, step: 0.01 }),
};

export type Values = ValuesOf<typeof parameters>;

/** An observation twice as sharp, closing in on the true state. */
export const sharper = ([a, b, delta]: Row, truth: number): Row =>
  [(a + truth) / 2, (b + truth) / 2, delta / 2].map((x) => roundTo(x, 1e-4));

export const controls: ControlRules<typeof parameters> = {
  step: { main: true, upTo: ({ observations }) => observations.length },
  f: { main: true },
  width: { main: true },
  observations: {
    main: true,
    nextRow: ({ observations, truth }) => sharper(observations[observations.length - 1], truth),
  },
};

export const brings = ({ observations }: Values, before: Values): Partial<Values> =>
  observations.length > before.observations.length ? { step: observations.length } : {};
