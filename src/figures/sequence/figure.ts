import { declareFigure } from '../core/declaration.ts';
import { compute } from './compute.ts';
import { describe } from './describe.ts';
import { brings, controls, parameters } from './parameters.ts';
import styles from './styles.css?inline';
import { View } from './View.tsx';

export default declareFigure({
  id: 'sequence',
  title: 'One report after another',
  parameters,
  controls,
  brings,
  presets: {
    'Order matters': { rule: 'rescaled' },
    Echo: { order: [2, 2, 2], prior: [1, 0.8, 0.9], b: [1, 0.7, 0.5] },
    'No echo': { rule: 'minimum', order: [2, 2, 2], prior: [1, 0.8, 0.9], b: [1, 0.7, 0.5] },
    Undo: { forget: 'a' },
  },
  compute,
  describe,
  styles,
  View,
});
