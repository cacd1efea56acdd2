import { SWITCHING } from '../../filtering/adaptive.ts';
import type { ControlRules, ValuesOf } from '../core/declaration.ts';
import { choice, list, number } from '../core/parameters.ts';

export const STRAIGHT = [0, 0, 0, 0, 0, 0];

export const parameters = {
  window: number({
    label: 'Window',
    symbol: 'L',
    default: SWITCHING.window,
    min: 1,
    max: 20,
    whole: true,
  }),
  kappa: number({
    label: 'Scale',
    symbol: 'κ',
    default: SWITCHING.kappa,
    min: 0.01,
    max: 2,
    step: 0.01,
  }),
  proxy: choice({
    label: 'Proxy',
    default: 'averaged',
    options: { averaged: 'Averaged', printed: 'As printed' },
  }),
  critical: number({
    label: 'Threshold',
    term: 'candidate',
    default: SWITCHING.critical,
    min: 0.05,
    max: 0.95,
    step: 0.01,
  }),
  delta: number({
    label: 'Hysteresis',
    symbol: 'Δ',
    term: 'candidate',
    default: SWITCHING.hysteresis,
    min: 0,
    max: 0.4,
    step: 0.01,
  }),
  route: list({
    label: 'Waypoints, north of the line',
    default: [-6, -6, -6, 6, 6, 6],
    min: -8,
    max: 8,
    length: [STRAIGHT.length, STRAIGHT.length],
  }),
  seed: number({ label: 'Noise seed', default: 1, min: 0, max: 2 ** 32 - 1, whole: true }),
};

export type Values = ValuesOf<typeof parameters>;

export const controls: ControlRules<typeof parameters> = {
  window: { main: true },
  kappa: { main: true },
  proxy: { main: true },
  seed: { span: () => [1, 100] },
};
