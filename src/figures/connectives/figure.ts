import { declareFigure } from '../core/declaration.ts';
import { compute } from './compute.ts';
import { describe } from './describe.ts';
import { controls, parameters } from './parameters.ts';
import styles from './styles.css?inline';
import { View } from './View.tsx';

export default declareFigure({
  id: 'connectives',
  title: 'Choose an “and” and an “or”',
  parameters,
  controls,
  presets: {
    Probability: { or: 'sum' },
    Possibility: {},
    'Min, max': { and: 'minimum' },
    'Min, sum': { and: 'minimum', or: 'sum' },
  },
  compute,
  describe,
  styles,
  View,
});
