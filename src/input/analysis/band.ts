import type { Job } from '../../numerics/job.ts';
import { compile } from '../formula/compile.ts';
import type { Tree } from '../formula/tree.ts';
import type { Rows } from './rows.ts';

export interface Band {
  low: Float64Array;
  high: Float64Array;
}

/** A cut pushed through the model: in each row, the least and the greatest f over its points. */
export function* banding(
  model: Tree,
  unknowns: readonly string[],
  { columns, count }: Rows,
  points: readonly (readonly number[])[],
): Job<Band> {
  const { each } = compile(model, unknowns, columns, count);
  const low = new Float64Array(count).fill(Infinity);
  const high = new Float64Array(count).fill(-Infinity);
  for (const [done, point] of points.entries()) {
    const cells = each(point);
    for (let i = 0; i < count; i++) {
      if (cells[i] < low[i]) low[i] = cells[i];
      if (cells[i] > high[i]) high[i] = cells[i];
    }
    yield done / points.length;
  }
  return { low, high };
}
