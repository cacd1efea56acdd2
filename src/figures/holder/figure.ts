import { declareFigure } from '../core/declaration.ts';
import { compute } from './compute.ts';

import { describe } from './describe.ts';
import { controls, parameters } from './parameters.ts';
import styles from './styles.css?inline';
import { View } from './View.tsx';

export default declareFigure({
  id: 'holder',
  title: 'From minimum to maximum',
  parameters,
  controls,
  presets: {
    Geometric: {},
    'A veto': { numbers: [0, 0.6, 0.9], exponent: 0.5 },
    'Cut volumes': { of: 'cuts' },
    Confidence: { by: 'confidence' },
  },
  compute,
  describe,
  styles,
  View,
});
