import { declareFigure } from '../core/declaration.ts';
import { compute } from './compute.ts';
import { describe } from './describe.ts';
import { controls, parameters } from './parameters.ts';
import styles from './styles.css?inline';
import { View } from './View.tsx';

export default declareFigure({
  id: 'credal',
  title: 'Every forecast that π allows',
  parameters,
  controls,
  presets: {
    'No idea': { heights: [1, 1, 1] },
    'No rain': { heights: [1, 1, 0], odds: [50, 50, 0] },
    Sharpened: { w: 4 },
    'Tight bound': { payoff: [8, -8, 0] },
  },
  compute,
  describe,
  styles,
  View,
});
