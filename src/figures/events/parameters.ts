import type { Interval } from '../../numerics/interval.ts';
import type { ControlRules, ValuesOf } from '../core/declaration.ts';
import { number, toggle } from '../core/parameters.ts';
import { eventParameters } from '../shared/event.ts';
import { possibilities } from '../shared/heights.ts';

/** In kilometres. */
export const PATH: Interval = [0, 6];

export const parameters = {
  alpha: number({
    label: 'Level',
    symbol: 'α',
    term: 'posterior',
    default: 0.45,
    min: 0.01,
    max: 1,
    step: 0.01,
  }),
  stack: toggle({ label: 'Show a stack of cuts', term: 'posterior', default: false }),
  ...eventParameters([1.25, 3], PATH),
  heights: possibilities({
    label: 'Heights of',
    symbol: 'π',
    term: 'possibility',
    default: [0.1, 0.25, 1, 0.2, 0.6, 0.3, 0.1],
    length: [2, 13],
  }),
};

export type Values = ValuesOf<typeof parameters>;

export const controls: ControlRules<typeof parameters> = {
  alpha: { main: true },
  outside: { main: true },
};
