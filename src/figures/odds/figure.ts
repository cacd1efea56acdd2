import { declareFigure } from '../core/declaration.ts';
import { compute } from './compute.ts';
import { describe } from './describe.ts';
import { controls, parameters, SINH } from './parameters.ts';
import styles from './styles.css?inline';
import { View } from './View.tsx';

export default declareFigure({
  id: 'odds',
  title: 'The proof, on three points',
  parameters,
  controls,
  presets: {
    Bayes: {},
    'Cubic fails': { lemma: 'chain', rule: 'cubic', w: 1, first: 1.3, second: 1.2 },
    'Sinh passes': { lemma: 'chain', ...SINH },
    'Sinh fails': { lemma: 'triangle', ...SINH },
  },
  compute,
  describe,
  styles,
  View,
});
