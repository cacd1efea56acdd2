import { defaultsOf } from '../../figures/core/values.ts';
import * as imbalance from '../../figures/imbalance/compute.ts';
import { parameters, type Values as Rival } from '../../figures/imbalance/parameters.ts';
import type { Result as Scored } from '../../figures/score/compute.ts';
import type { Values as Score } from '../../figures/score/parameters.ts';
import * as zellner from '../../figures/zellner/compute.ts';
import type { Values as Bell } from '../../figures/zellner/parameters.ts';
import { BALANCED } from '../../possibility/imbalance.ts';
import { scoreOf } from '../../possibility/score.ts';
import { significant } from '../../ui/format.ts';
import type { ExerciseTask, PredictionTask, Reading } from '../teaching/tasks.ts';

const SHARPER = { spread: 0.5, shift: 0 };
const { posterior } = imbalance.compute(defaultsOf({ parameters }));

export const exercises = {
  silent: {
    figure: 'score',
    start: { bend: -1 },
    answer: { b: 1 },
    keep: ['bend'],
    accepts: ({ result }) => result.addsUp,
  } satisfies ExerciseTask<Score, Scored>,
  bits: {
    figure: 'score',
    start: { a: 0.5 },
    answer: { bend: 0, k: 1.44 },
    accepts: ({ values }) => values.bend === 0 && Math.abs(scoreOf(values, 0.5) - 1) <= 0.01,
  } satisfies ExerciseTask<Score, Scored>,
  harmless: {
    figure: 'imbalance',
    start: { rule: 'ignore-data' },
    answer: { y: -2 },
    keep: ['rule'],
    accepts: ({ result }) => result.regime === 'loss',
  } satisfies ExerciseTask<Rival, imbalance.Result>,
  tail: {
    figure: 'imbalance',
    start: { rule: 'posterior' },
    answer: { rule: 'drawn', drawn: posterior.with(-1, 0.1) },
    keep: ['mean', 'sd', 'y', 'w'],
    accepts({ result: { delta, g } }) {
      const [moved, ...others] = [...delta.keys()].filter((i) => Math.abs(delta[i]) > BALANCED);
      return others.length === 0 && delta[moved] > 5 && g[moved] <= 0.2 + BALANCED;
    },
  } satisfies ExerciseTask<Rival, imbalance.Result>,
  twin: {
    figure: 'zellner',
    start: SHARPER,
    answer: { spread: 1.61 },
    accepts: ({ result }) =>
      result.regime === 'loss' && Math.abs(result.kl - zellner.compute(SHARPER).kl) <= 0.01,
  } satisfies ExerciseTask<Bell, zellner.Result>,
};

export const predictions = {
  lazy: {
    figure: 'imbalance',
    start: { rule: 'posterior' },
    change: { rule: 'ignore-data' },
    choices: { loss: 'It only loses', creation: 'It only creates', mixed: 'It does both' },
    outcome: (_, after) => after.result.regime,
  } satisfies PredictionTask<Rival, imbalance.Result>,
  sharper: {
    figure: 'zellner',
    start: { spread: 1 },
    change: SHARPER,
    choices: {
      created: 'Information is created',
      balanced: 'They still balance',
      lost: 'Information is lost',
    },
    outcome: (_, { result }) => ['created', 'balanced', 'lost'][Math.sign(result.kl) + 1],
  } satisfies PredictionTask<Bell, zellner.Result>,
};

const reading = <Result>(
  figure: string,
  pick: (result: Result) => number,
): Reading<object, Result> => ({ figure, text: ({ result }) => significant(pick(result)) });

export const readings = {
  whole: reading<Scored>('score', (result) => result.scoreOfProduct),
  stack: reading<Scored>('score', (result) => result.scoreOfA + result.scoreOfB),
  lost: reading<imbalance.Result>('imbalance', (result) => result.dMaxGToPosterior),
  created: reading<imbalance.Result>('imbalance', (result) => result.dMaxPosteriorToG),
  kl: reading<zellner.Result>('zellner', (result) => result.kl),
};
