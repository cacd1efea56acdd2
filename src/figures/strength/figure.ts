import { declareFigure } from '../core/declaration.ts';
import { compute } from './compute.ts';
import { describe } from './describe.ts';
import { brings, controls, parameters } from './parameters.ts';
import styles from './styles.css?inline';
import { View } from './View.tsx';

export default declareFigure({
  id: 'strength',
  title: 'Two strengths, and a climb',
  parameters,
  controls,
  brings,
  presets: {
    Doubled: { beta: 3, w: 4 },
    'Trust the data': { beta: 0.5, w: 3.5 },
    Climbed: { beta: 2.5, w: 3.5, climb: 1 },
    'No conflict': { mean: 0.8 },
  },
  compute,
  describe,
  styles,
  View,
});
