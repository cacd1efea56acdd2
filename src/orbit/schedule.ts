// In seconds, from G §10.2. Apart from the scenario, so that a plot can use them without its dynamics.
import { DAY } from './earth.ts';

export const DURATION = 2 * DAY;
export const STRESS_TIME = DAY;
