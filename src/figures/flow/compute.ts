import { flowed } from '../../possibility/flow.ts';
import type { Stage } from '../core/declaration.ts';
import type { Row } from '../core/parameters.ts';
import { evidenceOf, type Field, fieldOnLine, fieldOnPoints } from './field.ts';
import type { Values } from './parameters.ts';

export interface Result {
  field: Field;
  /** π(x, t) at the field's states. */
  heights: Row;
  peak: number;
  startingPeak: number;
  totalConflict: boolean;
}

export function compute(values: Values, stage: Stage): Result {
  const { centre, ramp, floor, lambda, t } = values;
  const field =
    values.space === 'line'
      ? stage(fieldOnLine, evidenceOf(centre, ramp, floor))
      : stage(fieldOnPoints, values.prior, values.kappa);
  const start = values.start === 'prior' ? field.prior : field.credible;
  const heights = flowed(start, field.credible, field.benchmark, lambda * t);
  return {
    field,
    heights,
    peak: Math.max(...heights),
    startingPeak: Math.max(...start),
    // Where two feet only touch, round-off can leave a sliver between them.
    totalConflict: Math.max(...field.credible) < 1e-12,
  };
}
