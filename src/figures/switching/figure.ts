import { declareFigure } from '../core/declaration.ts';
import { compute } from './compute.ts';
import { describe } from './describe.ts';
import { controls, parameters, STRAIGHT } from './parameters.ts';
import styles from './styles.css?inline';
import { View } from './View.tsx';

export default declareFigure({
  id: 'switching',
  title: 'Steer a target off its model',
  parameters,
  controls,
  presets: {
    Swerve: {},
    Straight: { route: STRAIGHT },
    'Slow drift': { route: [-4, -2.5, -1, 0.5, 2, 3.5] },
    Jumpy: { route: STRAIGHT, window: 1, kappa: 0.5, delta: 0 },
    'As printed': { route: STRAIGHT, proxy: 'printed', kappa: 1 },
  },
  compute,
  describe,
  styles,
  View,
});
