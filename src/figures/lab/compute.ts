import { equal } from '../../numerics/equal.ts';
import type { Stage } from '../core/declaration.ts';
import type { Analysis, Output } from './analysing.ts';
import { type Findings, findingsOf } from './findings.ts';
import type { Values } from './parameters.ts';

export interface Result
  extends Pick<Output, 'table' | 'roles' | 'fault'>,
    Partial<Omit<Analysis, 'formulas' | 'solution'>> {
  /** Whether the last run was for these very values. */
  current: boolean;
  /** Absent before anything has worked, and under total conflict. */
  findings?: Findings;
}

/** Only w and α can be changed without looking at the rows again. */
export const canWait = (values: Values, { asked }: Output): boolean =>
  equal({ ...values, w: asked.w, alpha: asked.alpha }, asked);

/** A fault keeps the last good plot, unless that was of another table. */
export const merge = (next: Output, last: Output): Output =>
  next.fault && next.asked.table === last.asked.table ? { ...next, analysis: last.analysis } : next;

export function compute(values: Values, stage: Stage, output: Output): Result {
  const { asked, analysis, ...rest } = output;
  const current = equal(values, asked);
  if (!analysis) return { ...rest, current };
  const { formulas: _, solution, ...shown } = analysis;
  if (!solution) return { ...rest, ...shown, current };
  const { w, alpha } = !rest.fault && canWait(values, output) ? values : solution;
  return { ...rest, ...shown, current, findings: stage(findingsOf, analysis, solution, w, alpha) };
}
