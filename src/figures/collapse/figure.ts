import { declareFigure } from '../core/declaration.ts';
import type { Row } from '../core/parameters.ts';
import { compute } from './compute.ts';
import { Details } from './Details.tsx';
import { describe } from './describe.ts';
import { brings, controls, PAPERS_OBSERVATIONS, parameters, sharper } from './parameters.ts';
import styles from './styles.css?inline';
import { View } from './View.tsx';

const truth = parameters.truth.default;
const narrowed = (rows: Row[], times: number): Row[] =>
  times === 0 ? rows : narrowed([...rows, sharper(rows[rows.length - 1], truth)], times - 1);

export default declareFigure({
  id: 'collapse',
  title: 'Choquet against Lebesgue',
  parameters,
  controls,
  brings,
  presets: {
    'Table 1': {},
    Narrower: { observations: narrowed(PAPERS_OBSERVATIONS, 3) },
    'One point': { observations: [...PAPERS_OBSERVATIONS, [truth, truth, 0]] },
    Disagreement: { observations: PAPERS_OBSERVATIONS.with(2, [0.5, 0.62, 0.12]), width: 'area' },
  },
  compute,
  describe,
  styles,
  View,
  Details,
});
