import { declareFigure } from '../core/declaration.ts';
import { compute } from './compute.ts';
import { describe } from './describe.ts';
import { controls, parameters } from './parameters.ts';
import styles from './styles.css?inline';
import { View } from './View.tsx';

export default declareFigure({
  id: 'transform',
  title: 'From a probability to a possibility',
  parameters,
  controls,
  presets: {
    Cauchy: {},
    Normal: { law: 'normal', event: [-1.5, 2] },
    Laplace: { law: 'laplace', event: [-1.5, 1.5] },
    Spike: { law: 'spike', event: [-1, 1], outside: true },
  },
  compute,
  describe,
  styles,
  View,
});
