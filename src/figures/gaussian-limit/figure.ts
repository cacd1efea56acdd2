import { declareFigure } from '../core/declaration.ts';
import { compute } from './compute.ts';
import { describe } from './describe.ts';
import { Entropy } from './Entropy.tsx';
import { controls, parameters } from './parameters.ts';
import styles from './styles.css?inline';
import { View } from './View.tsx';

export default declareFigure({
  id: 'gaussian-limit',
  title: 'Which rules give the Kalman filter?',
  parameters,
  controls,
  presets: {
    'The paper’s': {},
    Products: { predict: 'product', update: 'likelihood' },
    'Wide gate': { noise: 0, y: 1, r: 3, reach: 6 },
    Vague: { sd: 10, noise: 0, y: 5, reach: 25 },
  },
  compute,
  describe,
  styles,
  View,
  Details: Entropy,
});
