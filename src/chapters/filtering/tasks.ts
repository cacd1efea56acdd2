import type { Result as Step } from '../../figures/filter-step/compute.ts';
import type { Values as StepValues } from '../../figures/filter-step/parameters.ts';
import type { Result as Limit } from '../../figures/gaussian-limit/compute.ts';
import type { Values as LimitValues } from '../../figures/gaussian-limit/parameters.ts';
import type { Result as Bend } from '../../figures/support-points/compute.ts';
import type { Values as BendValues } from '../../figures/support-points/parameters.ts';
import type { Result as Flight } from '../../figures/switching/compute.ts';
import { oftenness } from '../../figures/switching/describe.ts';
import type { Values as FlightValues } from '../../figures/switching/parameters.ts';
import { fixed, significant } from '../../ui/format.ts';
import type { ExerciseTask, PredictionTask, Reading } from '../teaching/tasks.ts';

export const exercises = {
  tips: {
    figure: 'support-points',
    start: {},
    answer: { turn: 45 },
    keep: ['bend', 'length', 'thickness'],
    accepts: ({ result }) => result.espf.held >= 0.975,
  } satisfies ExerciseTask<BendValues, Bend>,
  lenient: {
    figure: 'filter-step',
    start: { stage: 'gate', tilt: 90, major: 1.5 },
    answer: { x: 1.6, y: 0 },
    keep: ['r'],
    accepts: ({ result }) => result.conflict && result.survivors.length > 0,
  } satisfies ExerciseTask<StepValues, Step>,
  wasted: {
    figure: 'filter-step',
    start: { major: 2, minor: 2, x: 1.6, y: 0.5 },
    answer: { x: -0.15, y: 0 },
    keep: ['major', 'minor', 'noise', 'bend', 'regenerate'],
    accepts: ({ result: { outcome } }) => outcome.kind === 'enclosed' && outcome.rho === 0,
  } satisfies ExerciseTask<StepValues, Step>,
  tuned: {
    figure: 'gaussian-limit',
    start: { sd: 10, noise: 0, y: 5, reach: 25 },
    answer: { r: 0.17 },
    keep: ['sd', 'noise', 'sensor', 'y', 'update'],
    accepts: ({ result }) =>
      Math.abs(result.updated.variance / result.kalman.updated.variance - 1) <= 0.15,
  } satisfies ExerciseTask<LimitValues, Limit>,
  patient: {
    figure: 'switching',
    start: { route: [-4, -2.5, -1, 0.5, 2, 3.5] },
    answer: { window: 10, kappa: 0.45 },
    keep: ['route', 'seed'],
    accepts: ({ result }) => result.handovers[0] <= 40 && result.falseAlarmRate < 0.01,
  } satisfies ExerciseTask<FlightValues, Flight>,
};

const trend = (change: number, slack: number): string => {
  if (Math.abs(change) <= slack) return 'same';
  return change > 0 ? 'more' : 'less';
};

export const predictions = {
  finer: {
    figure: 'support-points',
    start: {},
    change: { grid: 'curtis-four' },
    choices: { more: 'It holds more', same: 'It holds the same', less: 'It holds less' },
    outcome: (before, after) => trend(after.result.espf.held - before.result.espf.held, 0.005),
  } satisfies PredictionTask<BendValues, Bend>,
  grazing: {
    figure: 'filter-step',
    start: { x: -0.15, y: 0 },
    change: { x: 2.6, y: 1.3 },
    choices: { more: 'It grows', same: 'It keeps its area', less: 'It shrinks' },
    outcome: (before, after) =>
      trend(after.result.monitor.logDet - before.result.monitor.logDet, 0.05),
  } satisfies PredictionTask<StepValues, Step>,
};

export const readings = {
  surprisal: {
    figure: 'filter-step',
    text: ({ result }) => fixed(result.monitor.surprisal, 2),
  } satisfies Reading<StepValues, Step>,
  pruned: {
    figure: 'filter-step',
    text: ({ result }) => String(result.monitor.pruned),
  } satisfies Reading<StepValues, Step>,
  variance: {
    figure: 'gaussian-limit',
    text: ({ result: { updated, kalman } }) =>
      `${significant(updated.variance)}, against Kalman’s ${significant(kalman.updated.variance)}`,
  } satisfies Reading<LimitValues, Limit>,
  falseAlarms: {
    figure: 'switching',
    text: ({ result }) => oftenness(result.falseAlarmRate),
  } satisfies Reading<FlightValues, Flight>,
};
