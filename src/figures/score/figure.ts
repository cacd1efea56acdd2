import { declareFigure } from '../core/declaration.ts';
import { compute } from './compute.ts';
import { describe } from './describe.ts';
import { controls, parameters } from './parameters.ts';
import styles from './styles.css?inline';
import { View } from './View.tsx';

export default declareFigure({
  id: 'score',
  title: 'Find a score that adds up',
  parameters,
  controls,
  presets: {
    '1/a − 1': {},
    '1 − a': { bend: -1 },
    '−log a': { bend: 0 },
    '−2 log a': { bend: 0, k: 2 },
  },
  compute,
  describe,
  styles,
  View,
});
