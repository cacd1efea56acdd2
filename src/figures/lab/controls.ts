import type { ControlRules } from '../core/declaration.ts';
import { ColumnInput } from './inputs/ColumnInput.tsx';
import { FormulaInput } from './inputs/FormulaInput.tsx';
import { Ranges, Sliders, Unknowns } from './inputs/NameInputs.tsx';
import { TableInput } from './inputs/TableInput.tsx';
import type { parameters, Values } from './parameters.ts';

const calibrating = { when: ({ calibrate }: Values): boolean => calibrate };

export const controls: ControlRules<typeof parameters> = {
  table: { main: true, Input: TableInput },
  x: { main: true, Input: ColumnInput },
  y: { main: true, Input: ColumnInput },
  model: { main: true, Input: FormulaInput },
  loss: { main: true, Input: FormulaInput },
  prior: { main: true, Input: FormulaInput },
  sliders: { main: true, Input: Sliders },
  w: { main: true, span: () => [1e-4, 100] },
  alpha: { main: true, span: () => [0.01, 1] },
  calibrate: { main: true },
  target: calibrating,
  holdout: calibrating,
  seed: calibrating,
  unknowns: { Input: Unknowns },
  ranges: { Input: Ranges },
};
