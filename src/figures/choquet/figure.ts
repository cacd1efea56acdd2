import { declareFigure } from '../core/declaration.ts';
import { compute } from './compute.ts';

import { describe } from './describe.ts';
import { controls, parameters } from './parameters.ts';
import styles from './styles.css?inline';
import { View } from './View.tsx';

export default declareFigure({
  id: 'choquet',
  title: 'An expectation, layer by layer',
  parameters,
  controls,
  presets: {
    'By payoff': {},
    'By cuts': { slice: 'cuts', level: 0.45 },
    Ignorance: { pi: [1, 1, 1, 1, 1, 1], level: 1 },
    Sugeno: { space: 'points', pi: [1, 0.5], f: [0, 0.5], level: 1, sugeno: true },
  },
  compute,
  describe,
  styles,
  View,
});
