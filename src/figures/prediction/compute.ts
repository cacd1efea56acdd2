import type { Stage } from '../core/declaration.ts';
import { type Stopping, stoppingOf } from './cars.ts';
import { type Chances, longStop, nextHead, nextOutcome } from './chances.ts';
import type { Values } from './parameters.ts';

export interface Result {
  chances: Chances;
  /** Null unless the model is the cars'. */
  stopping: Stopping | null;
}

export function compute(values: Values, stage: Stage): Result {
  const { model, w, noise, speed, distance, heads, tails } = values;
  if (model === 'coin') return { chances: stage(nextHead, heads, tails, w), stopping: null };
  if (model === 'outcomes')
    return { chances: nextOutcome(values.event, values.rival), stopping: null };
  return { chances: stage(longStop, w, noise, speed, distance), stopping: stoppingOf(values) };
}
