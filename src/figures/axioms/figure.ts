import { declareFigure } from '../core/declaration.ts';
import { compute } from './compute.ts';
import { describe } from './describe.ts';
import { controls, FAVOURITE, parameters } from './parameters.ts';
import styles from './styles.css?inline';
import { View } from './View.tsx';

export default declareFigure({
  id: 'axioms',
  title: 'Put a rule on trial',
  parameters,
  controls,
  presets: {
    Bayes: { rule: 'gibbs' },
    Forgetful: {},
    Warped: {
      rule: 'warped',
      axiom: 'restriction',
      loss: [2.5, 0.2, 1.2],
      prior: [0.5, 1, 1],
      event: 'ac',
    },
    'As printed': FAVOURITE,
  },
  compute,
  describe,
  styles,
  View,
});
