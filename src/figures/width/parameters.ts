import type { ControlRules, ValuesOf } from '../core/declaration.ts';
import { choice, list, number, type Row } from '../core/parameters.ts';

const SHARE = { min: 0, max: 1, step: 0.01 };
const backwards = ([a, b]: Row): string | false => a > b && `a (${a}) must not be above b (${b})`;

export const parameters = {
  measure: choice({
    label: 'Width by',
    term: 'posterior',
    default: 'area',
    options: {
      area: 'Area',
      wasserstein: 'Wasserstein',
      kernel: 'Eq. 37',
      table: 'Eq. 38, right',
      variation: 'Total variation',
    },
  }),
  critical: number({ label: 'Threshold', term: 'probability', default: 0.2, ...SHARE }),
  floor: number({ label: 'Floor', term: 'posterior', default: 0, ...SHARE }),
  delta: number({ label: 'Ramp', symbol: 'δ', term: 'posterior', default: 0.1, ...SHARE }),
  event: number({ label: 'End of A', term: 'event', default: 0.32, ...SHARE }),
  // The defaults are steps 2 and 1 of G's Table 1.
  top: list({
    label: 'Flat top',
    symbol: 'a, b',
    term: 'posterior',
    default: [0.22, 0.42],
    min: 0,
    max: 1,
    length: [2, 2],
    objection: backwards,
  }),
  earlier: list({
    label: 'Earlier trapezoid',
    symbol: 'a, b, δ',
    term: 'prior',
    default: [0.14, 0.5, 0.14],
    min: 0,
    max: 1,
    length: [3, 3],
    objection: backwards,
  }),
};

export type Values = ValuesOf<typeof parameters>;
export type Measure = Values['measure'];

export const controls: ControlRules<typeof parameters> = {
  measure: { main: true },
  critical: { main: true },
  floor: { main: true },
};
