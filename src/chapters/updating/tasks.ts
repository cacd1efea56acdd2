import type { Result } from '../../figures/posterior/compute.ts';
import type { Values } from '../../figures/posterior/parameters.ts';
import { significant } from '../../ui/format.ts';
import type { ExerciseTask, PredictionTask, Reading } from '../teaching/tasks.ts';

export const exercises = {
  agree: {
    figure: 'posterior',
    start: { mean: -3 },
    answer: { mean: 1.3 },
    keep: ['w', 'data', 'prior'],
    accepts: ({ result }) => result.logC > Math.log(0.99),
  } satisfies ExerciseTask<Values, Result>,
};

export const predictions = {
  stronger: {
    figure: 'posterior',
    start: {},
    change: { w: 4 },
    choices: { rises: 'It rises', stays: 'It stays', falls: 'It falls' },
    outcome: (before, after) => (after.result.logC < before.result.logC ? 'falls' : 'rises'),
  } satisfies PredictionTask<Values, Result>,
};

export const readings = {
  c: {
    figure: 'posterior',
    text: ({ result }) => significant(Math.exp(result.logC), 2),
  } satisfies Reading<Values, Result>,
};
