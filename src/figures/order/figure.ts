import { declareFigure } from '../core/declaration.ts';
import { compute } from './compute.ts';
import { describe } from './describe.ts';
import { controls, parameters } from './parameters.ts';
import styles from './styles.css?inline';
import { View } from './View.tsx';

export default declareFigure({
  id: 'order',
  title: 'Who says more?',
  parameters,
  controls,
  presets: {
    Inside: {},
    Around: { spread: 2.6, w: 0.4, top: [2.8, 2.8], ramp: 1.2 },
    Crossing: { peak: 4.4 },
    Split: { view: 'split', spread: 2.2, peak: 3 },
  },
  compute,
  describe,
  styles,
  View,
});
