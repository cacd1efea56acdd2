import { declareFigure } from '../core/declaration.ts';
import { describe } from './describe.ts';
import { Outcomes } from './Outcomes.tsx';
import opening from './opening.computed.ts';
import { controls, parameters, STRESS, scenarioOf } from './parameters.ts';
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
  presets: { Nominal: {}, Stress: { burn, bias }, 'Burn alone': { burn }, 'Bias alone': { bias } },
  heavy: {
    input: scenarioOf,
    opening,
    Worker,
    loadJob: async () => (await import('./experiment.ts')).experimenting,
  },
  compute: (_values, _stage, experiment) => experiment,
  describe,
  styles,
  View,
  Details: Outcomes,
});
