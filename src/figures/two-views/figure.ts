import { declareFigure } from '../core/declaration.ts';
import { compute } from './compute.ts';
import { describe } from './describe.ts';
import { controls, parameters } from './parameters.ts';
import styles from './styles.css?inline';
import { View } from './View.tsx';

export default declareFigure({
  id: 'two-views',
  title: 'Two roads to one curve',
  parameters,
  controls,
  presets: {
    Squared: {},
    Absolute: { loss: 'absolute', w: 1 },
    'Two peaks': { loss: 'cauchy', mean: -2, sd: 1.4, y: 2, w: 0.6 },
    Weak: { w: 0.1 },
  },
  compute,
  describe,
  styles,
  View,
});
