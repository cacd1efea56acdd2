import { declareFigure } from '../core/declaration.ts';
import { compute } from './compute.ts';
import { describe } from './describe.ts';
import opening from './opening.computed.ts';
import { controls, parameters } from './parameters.ts';
import { planOf, simulating } from './simulation.ts';
import styles from './styles.css?inline';
import { View } from './View.tsx';
import Worker from './worker.ts?worker&inline';

export default declareFigure({
  id: 'calibration',
  title: 'How often is it right?',
  parameters,
  controls,
  presets: {
    'Seven means': { dimensions: 7, alpha: 0.05 },
    Coin: { cover: 'coin', truth: 0.933, alpha: 0.5 },
    'A new y': { cover: 'observation' },
    Unreachable: { cover: 'observation', tau: 0.15, target: 0.9 },
  },
  heavy: { input: planOf, opening, Worker, loadJob: async () => simulating },
  compute,
  describe,
  styles,
  View,
});
