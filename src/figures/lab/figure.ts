import { declareFigure } from '../core/declaration.ts';
import { canWait, compute, merge } from './compute.ts';
import { controls } from './controls.ts';
import { Details } from './Details.tsx';
import { describe } from './describe.ts';
import { LABOUR } from './labour.ts';
import opening from './opening.computed.ts';
import { Progress } from './Progress.tsx';
import { brings, parameters, type Values } from './parameters.ts';
import styles from './styles.css?inline';
import { View } from './View.tsx';

export default declareFigure({
  id: 'lab',
  title: 'Your table, your loss, your prior',
  parameters,
  controls,
  brings,
  presets: {
    Line: {},
    Outliers: { table: 'light', prior: 'gaussian', sliders: 'm_θ=33;s_θ=3;σ=4' },
    Logistic: { table: 'doses' },
    Poisson: { table: 'counts' },
    Typed: { model: 'a x + b x^2', loss: '|y − f| / σ' },
  },
  heavy: {
    ...LABOUR,
    input: (values: Values) => values,
    prepare: async (values) => (await import('./prepare.ts')).prepare(values),
    opening,
    canWait,
    merge,
  },
  compute,
  describe,
  styles,
  View,
  Details,
  Progress,
});
