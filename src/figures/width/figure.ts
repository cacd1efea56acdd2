import { declareFigure } from '../core/declaration.ts';
import { compute } from './compute.ts';
import { describe } from './describe.ts';
import { Properties } from './Properties.tsx';
import { controls, parameters } from './parameters.ts';
import styles from './styles.css?inline';
import { View } from './View.tsx';

export default declareFigure({
  id: 'width',
  title: 'How much ignorance is left?',
  parameters,
  controls,
  presets: {
    'Step 2': {},
    'Step 3': { top: [0.26, 0.36], delta: 0.05, earlier: [0.22, 0.42, 0.1], event: 0.31 },
    Spike: { top: [0.3, 0.3], delta: 0, floor: 0.15, earlier: [0, 1, 0], measure: 'variation' },
    Reversal: {
      top: [0.4, 0.6],
      delta: 0.1,
      earlier: [0.1, 0.9, 0.01],
      measure: 'kernel',
      critical: 0.1,
      event: 0.5,
    },
  },
  compute,
  describe,
  styles,
  View,
  Details: Properties,
});
