import { equal } from '../../numerics/equal.ts';
import type { ControlRules, ValuesOf } from '../core/declaration.ts';
import { choice, list, number } from '../core/parameters.ts';
import { possibilities } from '../shared/heights.ts';

export const LONGEST = 4;
const THREE = [3, 3] as const;

/** An entry of `order` is a place in this list, counted from 1. */
export const SOURCES = [
  { key: 'a', letter: 'A' },
  { key: 'b', letter: 'B' },
] as const;
export const sourceOf = (entry: number): (typeof SOURCES)[number] => SOURCES[entry - 1];

export const parameters = {
  rule: choice({
    label: 'Rule',
    term: 'posterior',
    default: 'product',
    options: {
      product: 'Product',
      minimum: 'Minimum',
      rescaled: 'Min, rescaled',
      lifted: 'Min, top lifted',
    },
  }),
  forget: choice({
    label: 'Divide out',
    term: 'evidence',
    default: 'none',
    options: { none: 'Nothing', a: 'A', b: 'B' },
  }),
  seen: number({
    label: 'Reports heard',
    term: 'evidence',
    default: 2,
    min: 0,
    max: LONGEST,
    whole: true,
  }),
  prior: possibilities({ label: 'Prior', term: 'prior', default: [1, 0.5, 0.2], length: THREE }),
  a: possibilities({ label: 'Source A', term: 'evidence', default: [0.2, 1, 1], length: THREE }),
  b: possibilities({ label: 'Source B', term: 'evidence', default: [1, 1, 0.3], length: THREE }),
  order: list({
    label: 'Order (1 is A, 2 is B)',
    term: 'evidence',
    default: [1, 2],
    length: [1, LONGEST],
    min: 1,
    max: 2,
    objection: (row) => !row.every(Number.isInteger) && 'each entry must be 1 or 2',
  }),
};

export type Values = ValuesOf<typeof parameters>;

export const controls: ControlRules<typeof parameters> = {
  rule: { main: true },
  forget: { main: true },
  seen: { main: true, upTo: ({ order }) => order.length },
};

/** A new order is heard to its end. */
export const brings = (after: Values, before: Values): Partial<Values> =>
  equal(after.order, before.order) ? {} : { seen: after.order.length };
