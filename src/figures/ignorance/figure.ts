import { declareFigure } from '../core/declaration.ts';
import { compute } from './compute.ts';
import { describe } from './describe.ts';
import { controls, parameters } from './parameters.ts';
import styles from './styles.css?inline';
import { View } from './View.tsx';

export default declareFigure({
  id: 'ignorance',
  title: 'Two coins, one probability',
  parameters,
  controls,
  presets: {
    Untossed: {},
    'One head': { heads: 1 },
    '10 tosses': { heads: 5, tails: 5 },
    '200 tosses': { heads: 100, tails: 100 },
  },
  compute,
  describe,
  styles,
  View,
});
