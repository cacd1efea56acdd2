import { HOUR } from '../../orbit/earth.ts';
import type { Scenario } from '../../orbit/scenario.ts';
import { DURATION, STRESS_TIME } from '../../orbit/schedule.ts';
import type { ControlRules, ValuesOf } from '../core/declaration.ts';
import { number } from '../core/parameters.ts';

export const HOURS = DURATION / HOUR;
/** G §10.2: a burn in m/s and a range bias in metres, from the end of the first day. */
export const STRESS = { burn: 10, bias: 20, hour: STRESS_TIME / HOUR };
/** A consistent filter's NIS is χ² with two degrees of freedom, and passes this 5% of the time. */
export const NIS_95 = -2 * Math.log(0.05);

export const parameters = {
  burn: number({ label: 'Burn', unit: 'm/s', default: 0, min: 0, max: 30, step: 0.5 }),
  bias: number({ label: 'Arecibo’s bias', unit: 'm', default: 0, min: -80, max: 80, step: 1 }),
  hour: number({ label: 'Read at hour', default: HOURS, min: 0, max: HOURS, step: 0.1 }),
  seed: number({ label: 'Noise seed', default: 1, min: 0, max: 2 ** 32 - 1, whole: true }),
};

export type Values = ValuesOf<typeof parameters>;

export const controls: ControlRules<typeof parameters> = {
  burn: { main: true },
  bias: { main: true },
  hour: { main: true },
  seed: { main: true, span: () => [1, 100] },
};

export const scenarioOf = ({ seed, burn, bias }: Values): Scenario => ({
  seed,
  burn,
  bias,
});
