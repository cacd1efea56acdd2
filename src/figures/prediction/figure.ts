import { declareFigure } from '../core/declaration.ts';
import { compute } from './compute.ts';
import { describe } from './describe.ts';
import { controls, parameters } from './parameters.ts';
import styles from './styles.css?inline';
import { View } from './View.tsx';

export default declareFigure({
  id: 'prediction',
  title: 'What will happen next?',
  parameters,
  controls,
  presets: {
    'Weak data': { w: 0.1, distance: 80 },
    Decide: { decide: true, w: 0.1 },
    Coin: { model: 'coin' },
    'Two models': { model: 'outcomes', event: '13' },
  },
  compute,
  describe,
  styles,
  View,
});
