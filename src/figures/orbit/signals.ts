import { exponentAt, necessityAt } from '../../filtering/monitor.ts';
import { fixed, significant, tenTo } from '../../ui/format.ts';
import { distance } from './describe.ts';
import { NIS_95 } from './parameters.ts';
import type { Signal } from './Strip.tsx';

const format = (value: number): string =>
  value >= 1e4 || (value > 0 && value < 1e-3)
    ? tenTo(Math.round(Math.log10(value)))
    : significant(value, 2);

export const ERRORS = (['ukf', 'espf'] as const).map(
  (filter): Signal => ({
    filter,
    name: 'error',
    of: ({ runs }) => runs[filter].error,
    claim: ({ runs }) => runs[filter].bound,
    span: [-1.5, 5.5],
    log: true,
    ticks: [0, 2, 4],
    format: distance,
  }),
);

const share = {
  filter: 'espf',
  span: [0, 1],
  format: (value: number) => significant(Number(value.toFixed(2))),
} as const;
const whole = (value: number): string => fixed(value, 0);

/** The UKF's one alarm, then the six signals of the ESPF's monitor. */
export const SIGNALS: Signal[] = [
  {
    filter: 'ukf',
    name: 'NIS, and its 95% line',
    of: ({ runs }) => runs.ukf.nis,
    span: [-2, 10],
    log: true,
    ticks: [0, 8],
    format,
    line: NIS_95,
  },
  {
    filter: 'espf',
    name: 'surprisal',
    of: ({ runs }) => runs.espf.surprisal,
    span: [-5, 3],
    log: true,
    ticks: [-3, 2],
    format,
  },
  {
    ...share,
    ticks: [0, 1],
    name: 'necessity of conflict',
    of: ({ runs }) => runs.espf.surprisal.map(necessityAt),
  },
  { ...share, ticks: [0, 1], name: 'width', of: ({ runs }) => runs.espf.width },
  {
    filter: 'espf',
    name: 'points pruned',
    of: ({ runs }) => runs.espf.pruned,
    span: [0, 201],
    ticks: [0, 200],
    format: whole,
  },
  {
    filter: 'espf',
    name: 'Hölder exponent',
    of: ({ runs }) => runs.espf.width.map(exponentAt),
    span: [0.2, 2.01],
    log: true,
    ticks: [Math.log10(2), 2],
    format,
  },
  {
    filter: 'espf',
    name: 'log det',
    of: ({ runs }) => runs.espf.logDet,
    span: [-170, 20],
    ticks: [-150, 0],
    format: whole,
  },
];
