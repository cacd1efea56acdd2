import { declareFigure } from '../core/declaration.ts';
import { compute } from './compute.ts';
import { describe } from './describe.ts';
import { controls, parameters } from './parameters.ts';
import styles from './styles.css?inline';
import { View } from './View.tsx';

export default declareFigure({
  id: 'events',
  title: 'Where is the key?',
  parameters,
  controls,
  presets: {
    Doubtful: { event: [3.25, 5] },
    Certain: { heights: [0, 0, 1, 0.6, 0, 0, 0], event: [0.75, 4.25] },
    Cuts: { stack: true },
    'No idea': { heights: [1, 1, 1, 1, 1, 1, 1], event: [0.5, 4.5], alpha: 0.5 },
  },
  compute,
  describe,
  styles,
  View,
});
