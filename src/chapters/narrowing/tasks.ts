import type { Result as Choquet } from '../../figures/choquet/compute.ts';
import type { Values as ChoquetValues } from '../../figures/choquet/parameters.ts';
import type { Result as Collapse } from '../../figures/collapse/compute.ts';
import type { Values as CollapseValues } from '../../figures/collapse/parameters.ts';
import type { Result as Expansion } from '../../figures/expansion/compute.ts';
import type { Values as ExpansionValues } from '../../figures/expansion/parameters.ts';
import type { Result as Flow } from '../../figures/flow/compute.ts';
import type { Values as FlowValues } from '../../figures/flow/parameters.ts';
import type { Result as Holder } from '../../figures/holder/compute.ts';
import type { Values as HolderValues } from '../../figures/holder/parameters.ts';
import { decimals } from '../../figures/shared/decimals.ts';
import type { Result as Width } from '../../figures/width/compute.ts';
import type { Values as WidthValues } from '../../figures/width/parameters.ts';
import type { ExerciseTask, PredictionTask, Reading } from '../teaching/tasks.ts';

const ROUND_OFF = 1e-9;

export const exercises = {
  overshoot: {
    figure: 'choquet',
    start: { space: 'points', pi: [1, 1, 1, 1], f: [0, 1, 1, 1], level: 1 },
    answer: { pi: [1, 0.4, 0.4, 0.4] },
    keep: ['space'],
    accepts: ({ result: { integrals } }) => integrals.lebesgue > integrals.upper + 1e-6,
  } satisfies ExerciseTask<ChoquetValues, Choquet>,
  summit: {
    figure: 'collapse',
    start: { observations: [[0.1, 0.36, 0.05]], f: 'hump', width: 'area' },
    answer: { observations: [[0.37, 0.63, 0.05]] },
    keep: ['f'],
    accepts({ result, values }) {
      const now = result.steps[values.step];
      return now !== null && now.area > 0.3 - ROUND_OFF && now.upper - now.lower < 0.15;
    },
  } satisfies ExerciseTask<CollapseValues, Collapse>,
  spike: {
    figure: 'width',
    start: { measure: 'variation' },
    answer: { top: [0.3, 0.3], delta: 0, floor: 0.15 },
    keep: ['critical'],
    accepts: ({ result: { widths }, values }) =>
      widths.variation < values.critical && widths.area > 0.1 - ROUND_OFF,
  } satisfies ExerciseTask<WidthValues, Width>,
  level: {
    figure: 'holder',
    start: { of: 'cuts', pi: [0.2, 1, 0.6, 0.2] },
    answer: { pi: [1, 1, 1, 1] },
    keep: ['of'],
    accepts: ({ result: { landmarks } }) => landmarks.maximum - landmarks.minimum < ROUND_OFF,
  } satisfies ExerciseTask<HolderValues, Holder>,
  still: {
    figure: 'flow',
    start: { space: 'points' },
    answer: { kappa: [0.3, 0.3, 0.8] },
    keep: ['space', 'prior'],
    accepts: ({ result: { field } }) =>
      field.credible.every((height) => height > 0 && height > field.benchmark - ROUND_OFF),
  } satisfies ExerciseTask<FlowValues, Flow>,
  half: {
    figure: 'expansion',
    start: { size: 0.1, width: 0.2 },
    answer: { size: 0.6 },
    keep: ['width'],
    accepts: ({ result }) => Math.abs(result.newWidth - 0.5) < 0.002,
  } satisfies ExerciseTask<ExpansionValues, Expansion>,
};

export const predictions = {
  worst: {
    figure: 'width',
    start: { measure: 'variation', top: [0, 1], delta: 0, earlier: [0, 1, 0], event: 0.3 },
    change: { top: [0.29, 0.31], delta: 0.01 },
    choices: {
      vanishes: 'It falls almost to 0',
      halves: 'It falls part of the way',
      stays: 'It stays at 1',
    },
    outcome: (_, { result: { widths } }) =>
      widths.variation === 1 ? 'stays' : widths.variation < 0.1 ? 'vanishes' : 'halves',
  } satisfies PredictionTask<WidthValues, Width>,
  silence: {
    figure: 'flow',
    start: { floor: 1, t: 0 },
    change: { t: 15 },
    choices: { stays: 'Nothing happens', sharpens: 'It sharpens', sinks: 'All of it sinks' },
    outcome(before, { result: { heights, peak } }) {
      if (peak < before.result.peak - ROUND_OFF) return 'sinks';
      return heights.some((height, i) => height < before.result.heights[i]) ? 'sharpens' : 'stays';
    },
  } satisfies PredictionTask<FlowValues, Flow>,
};

export const readings = {
  range: {
    figure: 'choquet',
    text: ({ result: { integrals } }) =>
      `${decimals(integrals.lower)} to ${decimals(integrals.upper)}`,
  } satisfies Reading<ChoquetValues, Choquet>,
  area: {
    figure: 'width',
    text: ({ result }) => decimals(result.widths.area),
  } satisfies Reading<WidthValues, Width>,
  mean: {
    figure: 'holder',
    text: ({ result }) => decimals(result.mean),
  } satisfies Reading<HolderValues, Holder>,
  benchmark: {
    figure: 'flow',
    text: ({ result }) => decimals(result.field.benchmark),
  } satisfies Reading<FlowValues, Flow>,
  newWidth: {
    figure: 'expansion',
    text: ({ result }) => decimals(result.newWidth),
  } satisfies Reading<ExpansionValues, Expansion>,
};
