import { declareFigure } from '../core/declaration.ts';
import { compute } from './compute.ts';
import { Details } from './Details.tsx';
import { describe } from './describe.ts';
import { brings, controls, parameters } from './parameters.ts';
import styles from './styles.css?inline';
import { View } from './View.tsx';

export default declareFigure({
  id: 'regression',
  title: 'A straight line through curved data',
  parameters,
  controls,
  brings,
  presets: {
    'Bent truth': {},
    Straight: { slope: 1.6, bend: 0 },
    'Sure but wrong': { w: 100, noise: 0 },
    Cars: { source: 'cars' },
  },
  compute,
  describe,
  styles,
  View,
  Details,
});
