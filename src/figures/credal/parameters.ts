import type { ControlRules, ValuesOf } from '../core/declaration.ts';
import { list, number } from '../core/parameters.ts';
import { possibilities } from '../shared/heights.ts';

export const OUTCOMES = ['sun', 'cloud', 'rain'];
export const MOST_PAYOFF = 10;

export const parameters = {
  w: number({
    label: 'Sharpen by',
    symbol: 'w',
    term: 'possibility',
    default: 1,
    min: 1,
    max: 20,
    logFrom: 1,
  }),
  heights: possibilities({
    label: 'Possibilities',
    symbol: 'π',
    term: 'possibility',
    default: [1, 0.7, 0.4],
    length: [3, 3],
  }),
  payoff: list({
    label: 'Payoffs',
    symbol: 'f',
    term: 'payoff',
    default: [8, 2, -6],
    min: -MOST_PAYOFF,
    max: MOST_PAYOFF,
    length: [3, 3],
  }),
  odds: list({
    label: 'Odds, rescaled to give',
    symbol: 'P',
    term: 'probability',
    default: [55, 25, 20],
    min: 0,
    max: 100,
    length: [3, 3],
    objection: (odds) => !odds.some(Boolean) && 'at least one must be above 0',
  }),
};

export type Values = ValuesOf<typeof parameters>;

export const controls: ControlRules<typeof parameters> = { w: { main: true } };
