import { declareFigure } from '../core/declaration.ts';
import { Bounds } from './Bounds.tsx';
import { compute } from './compute.ts';
import { describe } from './describe.ts';
import { controls, parameters } from './parameters.ts';
import styles from './styles.css?inline';
import { View } from './View.tsx';

export default declareFigure({
  id: 'imbalance',
  title: 'Draw a rival to Bayes’ rule',
  parameters,
  controls,
  presets: {
    Conserves: { rule: 'posterior' },
    Loses: { rule: 'temper' },
    Creates: { rule: 'sharpen' },
    'Does both': { rule: 'shift' },
  },
  compute,
  describe,
  styles,
  View,
  Details: Bounds,
});
