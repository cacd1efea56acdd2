import { equal } from '../../numerics/equal.ts';
import { HOUR } from '../../orbit/earth.ts';
import { DURATION, STRESS_TIME } from '../../orbit/schedule.ts';
import type { ControlRules, ValuesOf } from '../core/declaration.ts';
import { choice, number, toggle } from '../core/parameters.ts';

export const HOURS = DURATION / HOUR;
/** G §10.2: a burn in m/s and a range bias in metres, from the end of the first day. */
export const STRESS = { burn: 10, bias: 20, hour: STRESS_TIME / HOUR };
/** A consistent filter's NIS is χ² with two degrees of freedom, and passes this 5% of the time. */
export const NIS_95 = -2 * Math.log(0.05);
/** Our alarm, at which the UKF that reopens does so. */
export const NIS_ALARM = 30;
export const SEEDS = 20;

/** In the order of their indices. */
export const STATION_NAMES = {
  arecibo: 'Arecibo',
  kwajalein: 'Kwajalein',
  'diego-garcia': 'Diego Garcia',
};

export const parameters = {
  burn: number({ label: 'Burn', unit: 'm/s', default: 0, min: 0, max: 30, step: 0.5 }),
  bias: number({ label: 'Range bias', unit: 'm', default: 0, min: -80, max: 80, step: 1 }),
  signals: toggle({ label: 'Show NIS and the monitor', default: false }),
  hour: number({ label: 'Read at hour', default: HOURS, min: 0, max: HOURS, step: 0.1 }),
  spacing: number({ label: 'Measure every', unit: 's', default: 30, min: 10, max: 120, step: 5 }),
  noise: number({
    label: 'Sensor noise',
    unit: 'times',
    default: 1,
    min: 0.3,
    max: 10,
    logFrom: 0.3,
  }),
  seed: number({ label: 'Noise seed', default: 1, min: 0, max: 2 ** 32 - 1, whole: true }),
  onset: number({
    label: 'Stress begins at hour',
    default: STRESS.hour,
    min: 1,
    max: 47,
    step: 0.5,
  }),
  altitude: number({ label: 'Altitude', unit: 'km', default: 700, min: 500, max: 1200, step: 10 }),
  inclination: number({
    label: 'Inclination',
    unit: 'degrees',
    default: 20,
    min: 0,
    max: 100,
    step: 1,
  }),
  direction: choice({
    label: 'Burn direction',
    default: 'cross-track',
    options: { 'cross-track': 'Cross-track', 'in-track': 'In-track', radial: 'Radial' },
  }),
  station: choice({ label: 'Biased station', default: 'arecibo', options: STATION_NAMES }),
  alpha: choice({
    label: 'UKF’s spread',
    symbol: 'α',
    default: '1',
    options: { '1': '1', '0.001': '0.001, as printed' },
  }),
  level: choice({ label: 'Smolyak level', default: '3', options: { '2': '2', '3': '3' } }),
  regenerate: choice({
    label: 'ESPF keeps',
    default: 'enclosure',
    options: { enclosure: 'All that survives', survivors: 'Gated points only' },
  }),
  radius: number({ label: 'Gate radius', symbol: 'r', default: 1, min: 0.5, max: 3, step: 0.1 }),
  resolve: toggle({ label: 'Solve again after reopening', default: true }),
  audit: toggle({ label: 'Audit every six passes', default: false }),
  repeat: toggle({ label: `Repeat over ${SEEDS} seeds`, default: false }),
};

export type Values = ValuesOf<typeof parameters>;

const enclosing = ({ regenerate }: Values): boolean => regenerate === 'enclosure';

export const controls: ControlRules<typeof parameters> = {
  burn: { main: true },
  bias: { main: true, label: ({ station }) => `${STATION_NAMES[station]}’s bias` },
  signals: { main: true },
  seed: { span: () => [1, 100] },
  resolve: { when: enclosing },
  audit: { when: enclosing },
};

/** All that a run depends on. */
export type Settings = Omit<Values, 'hour' | 'signals'>;

export const settingsOf = ({ hour, signals, ...settings }: Values): Settings => settings;

/** Twenty runs take seconds, so a change of scenario does not set them all off again. */
export function brings(after: Values, before: Values): Partial<Values> {
  const scenarioOf = (values: Values): Settings => settingsOf({ ...values, repeat: false });
  return equal(scenarioOf(after), scenarioOf(before)) ? {} : { repeat: false };
}
