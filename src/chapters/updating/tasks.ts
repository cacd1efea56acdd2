import type { Result as Calibration } from '../../figures/calibration/compute.ts';
import type { Values as CalibrationValues } from '../../figures/calibration/parameters.ts';
import type { Result as Posterior } from '../../figures/posterior/compute.ts';
import { consistency } from '../../figures/posterior/describe.ts';
import type { Values as PosteriorValues } from '../../figures/posterior/parameters.ts';
import type { Result as Prediction } from '../../figures/prediction/compute.ts';
import { showChance } from '../../figures/prediction/describe.ts';
import type { Values as PredictionValues } from '../../figures/prediction/parameters.ts';
import type { Result as Regression } from '../../figures/regression/compute.ts';
import type { Values as RegressionValues } from '../../figures/regression/parameters.ts';
import { lastOf, type Result as Sequence } from '../../figures/sequence/compute.ts';
import type { Values as SequenceValues } from '../../figures/sequence/parameters.ts';
import type { Result as Strength } from '../../figures/strength/compute.ts';
import type { Values as StrengthValues } from '../../figures/strength/parameters.ts';
import { resolving, significant, stretch } from '../../ui/format.ts';
import type { ExerciseTask, PredictionTask, Reading } from '../teaching/tasks.ts';

const LOOSE = { beta: 0.4, w: 0.8 };

export const exercises = {
  agree: {
    figure: 'posterior',
    start: { mean: -3 },
    answer: { prior: 'vacuous' },
    keep: ['mean', 'w', 'data', 'source', 'loss', 'domain'],
    accepts: ({ result }) => result.logC > Math.log(0.8),
  } satisfies ExerciseTask<PosteriorValues, Posterior>,

  culprit: {
    figure: 'sequence',
    start: { rule: 'rescaled' },
    answer: { b: [1, 0.3, 0.3] },
    keep: ['rule'],
    accepts: ({ result: { beliefs, reversed } }) =>
      reversed?.includes(1) === true &&
      lastOf(beliefs).every((height, i) => Math.min(height, reversed[i]) < 0.999),
  } satisfies ExerciseTask<SequenceValues, Sequence>,

  halve: {
    figure: 'strength',
    start: LOOSE,
    answer: { beta: 1.6, w: 3.2 },
    keep: ['alpha', 'mean', 'best'],
    accepts({ result: { lambda, posterior } }) {
      const narrowing = Math.sqrt(posterior.precision / (LOOSE.beta + LOOSE.w));
      return Math.abs(lambda - LOOSE.beta / LOOSE.w) < 0.03 && Math.abs(narrowing - 2) < 0.08;
    },
  } satisfies ExerciseTask<StrengthValues, Strength>,

  misfit: {
    figure: 'regression',
    start: { source: 'own', w: 1 },
    answer: {
      mean: 1.7,
      points: [
        [0.5, 2.8],
        [1, 1.2],
        [1.5, 2.3],
        [2, 3.1],
        [2.5, 4.5],
      ],
    },
    keep: ['w'],
    accepts: ({ result }) => result.logC > -0.05 && result.rawLogC < -3,
  } satisfies ExerciseTask<RegressionValues, Regression>,

  apart: {
    figure: 'prediction',
    start: { model: 'coin' },
    answer: { heads: 0, tails: 1 },
    keep: ['model', 'w'],
    accepts: ({ result: { chances } }) => chances.choquet - chances.supProduct >= 0.2,
  } satisfies ExerciseTask<PredictionValues, Prediction>,

  tune: {
    figure: 'calibration',
    start: { dimensions: 3, alpha: 0.05 },
    answer: { w: 0.77 },
    keep: ['cover', 'dimensions', 'alpha'],
    accepts: ({ result }) =>
      result.covered === 'theta' && Math.abs(result.exactRawCoverage - 0.95) <= 0.01,
  } satisfies ExerciseTask<CalibrationValues, Calibration>,
};

export const predictions = {
  echo: {
    figure: 'sequence',
    start: { rule: 'rescaled', order: [1, 1], seen: 1 },
    change: { seen: 2 },
    choices: { rises: 'It rises', stays: 'It stays', falls: 'It falls' },
    outcome(...states) {
      const [before, after] = states.map(({ result }) => lastOf(result.beliefs)[0]);
      if (after === before) return 'stays';
      return after < before ? 'falls' : 'rises';
    },
  } satisfies PredictionTask<SequenceValues, Sequence>,

  seven: {
    figure: 'calibration',
    start: { alpha: 0.05 },
    change: { dimensions: 7 },
    choices: {
      promised: '95% or more',
      most: 'Between 50% and 95%',
      half: 'Less than half the time',
    },
    outcome(_, { result }) {
      const coverage = result.covered === 'theta' ? result.raw.coverage : 1;
      if (coverage >= 0.95) return 'promised';
      return coverage < 0.5 ? 'half' : 'most';
    },
  } satisfies PredictionTask<CalibrationValues, Calibration>,
};

export const readings = {
  c: {
    figure: 'posterior',
    text: ({ result }) => consistency(result.logC),
  } satisfies Reading<PosteriorValues, Posterior>,
  lambda: {
    figure: 'strength',
    text: ({ result }) => significant(result.lambda, 2),
  } satisfies Reading<StrengthValues, Strength>,
  slopes: {
    figure: 'regression',
    text: ({ result: { cut } }) => stretch(cut, resolving(cut[1] - cut[0] || 1)),
  } satisfies Reading<RegressionValues, Regression>,
  rectangle: {
    figure: 'prediction',
    text: ({ result }) => showChance(result.chances.supProduct),
  } satisfies Reading<PredictionValues, Prediction>,
  area: {
    figure: 'prediction',
    text: ({ result }) => showChance(result.chances.choquet),
  } satisfies Reading<PredictionValues, Prediction>,
};
