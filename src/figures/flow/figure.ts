import { declareFigure } from '../core/declaration.ts';
import { compute } from './compute.ts';

import { describe } from './describe.ts';
import { controls, parameters } from './parameters.ts';
import styles from './styles.css?inline';
import { View } from './View.tsx';

export default declareFigure({
  id: 'flow',
  title: 'Contraction in time',
  parameters,
  controls,
  presets: {
    Tension: {},
    Agreement: { centre: 0.42, t: 5 },
    'No evidence': { floor: 1, t: 5 },
    'Three states': { space: 'points', t: 5 },
  },
  compute,
  describe,
  styles,
  View,
});
