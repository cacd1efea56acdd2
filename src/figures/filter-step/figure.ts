import { declareFigure } from '../core/declaration.ts';
import { compute } from './compute.ts';
import { describe } from './describe.ts';
import { controls, parameters } from './parameters.ts';
import { Signals } from './Signals.tsx';
import styles from './styles.css?inline';
import { View } from './View.tsx';

export default declareFigure({
  id: 'filter-step',
  title: 'One step of the support-point filter',
  parameters,
  controls,
  presets: {
    Overlap: {},
    Grazing: { x: 2.6, y: 1.3 },
    Conflict: { x: 2.9, y: -0.6, tilt: 70, major: 1.5 },
    'Gate alone': { regenerate: 'survivors' },
  },
  compute,
  describe,
  styles,
  View,
  Details: Signals,
});
