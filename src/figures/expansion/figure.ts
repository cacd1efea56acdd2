import { declareFigure } from '../core/declaration.ts';
import { compute } from './compute.ts';
import { describe } from './describe.ts';
import { controls, parameters } from './parameters.ts';
import styles from './styles.css?inline';
import { View } from './View.tsx';

export default declareFigure({
  id: 'expansion',
  title: 'When the map grows',
  parameters,
  controls,
  presets: {
    Settled: {},
    Vague: { width: 0.8 },
    'No new mass': { mass: 0 },
    Doubled: { size: 1, mass: 0.5 },
  },
  compute,
  describe,
  styles,
  View,
});
