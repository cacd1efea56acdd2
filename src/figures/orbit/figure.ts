import { declareFigure } from '../core/declaration.ts';
import { Details } from './Details.tsx';
import { describe } from './describe.ts';
import opening from './opening.computed.ts';
import { brings, controls, parameters, STRESS, settingsOf } from './parameters.ts';
import styles from './styles.css?inline';
import { View } from './View.tsx';
// Inline, since a worker's script cannot come from another origin, as an embed's would.
import Worker from './worker.ts?worker&inline';

const { burn, bias } = STRESS;

export default declareFigure({
  id: 'orbit',
  title: 'Two days of tracking a satellite',
  parameters,
  controls,
  brings,
  presets: {
    Nominal: {},
    Stress: { burn, bias },
    'Burn alone': { burn },
    'Bias alone': { bias },
    'Gate alone': { regenerate: 'survivors' },
  },
  heavy: {
    input: settingsOf,
    opening,
    Worker,
    loadJob: async () => (await import('./experiment.ts')).experimenting,
  },
  compute: (_values, _stage, experiment) => experiment,
  describe,
  styles,
  View,
  Details,
});
