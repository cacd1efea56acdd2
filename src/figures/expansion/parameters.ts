import type { ControlRules, ValuesOf } from '../core/declaration.ts';
import { number } from '../core/parameters.ts';

const SHARE = { min: 0, max: 1, step: 0.01 };

export const parameters = {
  size: number({ label: 'New region', term: 'event', default: 0.5, ...SHARE }),
  mass: number({
    label: 'New mass',
    symbol: 'α',
    term: 'event',
    default: 0.2,
    ...SHARE,
    max: 0.95,
  }),
  // The default is the last width in G's Table 1.
  width: number({ label: 'Old width', term: 'possibility', default: 0.075, ...SHARE, step: 0.005 }),
};

export type Values = ValuesOf<typeof parameters>;

export const controls: ControlRules<typeof parameters> = {
  size: { main: true },
  mass: { main: true },
  width: { main: true },
};
