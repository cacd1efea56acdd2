import { declareFigure } from '../core/declaration.ts';
import { compute } from './compute.ts';
import { describe } from './describe.ts';
import { controls, parameters } from './parameters.ts';
import styles from './styles.css?inline';
import { View } from './View.tsx';

export default declareFigure({
  id: 'zellner',
  title: 'One candidate, two sets of books',
  parameters,
  controls,
  presets: {
    Sharper: {},
    Vaguer: { spread: 1.5 },
    Shifted: { spread: 1, shift: 0.8 },
    Exact: { spread: 1 },
  },
  compute,
  describe,
  styles,
  View,
});
