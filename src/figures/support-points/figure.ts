import { declareFigure } from '../core/declaration.ts';
import { Counts } from './Counts.tsx';
import { compute } from './compute.ts';
import { describe } from './describe.ts';
import { controls, parameters } from './parameters.ts';
import styles from './styles.css?inline';
import { View } from './View.tsx';

export default declareFigure({
  id: 'support-points',
  title: 'Carry a set through a bend',
  parameters,
  controls,
  presets: {
    Bent: {},
    Straight: { bend: 0 },
    Short: { length: 0.8 },
    'More points': { grid: 'curtis-four' },
  },
  compute,
  describe,
  styles,
  View,
  Details: Counts,
});
