import { declareFigure } from '../core/declaration.ts';
import { compute } from './compute.ts';
import { describe } from './describe.ts';
import { brings, controls, parameters } from './parameters.ts';
import styles from './styles.css?inline';
import { View } from './View.tsx';

export default declareFigure({
  id: 'posterior',
  title: 'Bayes’ rule for possibility',
  parameters,
  controls,
  brings,
  presets: {
    Outliers: { source: 'newcomb' },
    'Two peaks': {
      prior: 'two-peaked',
      mean: -1.6,
      second: 1.6,
      sd: 0.6,
      data: [-0.7, 0.2, 0.8],
      w: 0.1,
      alpha: 0.4,
    },
    'Flat top': {
      prior: 'trapezoid',
      loss: 'zero-one',
      scale: 1,
      data: [-1.2, -0.6, 0.1],
      w: 0.8,
      alpha: 0.3,
    },
    Needle: { w: 1e6 },
    Conflict: { loss: 'binomial', prior: 'trapezoid', corners: [1, 1, 1, 1] },
  },
  compute,
  describe,
  styles,
  View,
});
