import type { Result as Verdict } from '../../figures/axioms/compute.ts';
import { brokenOf } from '../../figures/axioms/describe.ts';
import { type Values as Case, FAVOURITE } from '../../figures/axioms/parameters.ts';
import type { Result as Beliefs } from '../../figures/connectives/compute.ts';
import type { Values as Connectives } from '../../figures/connectives/parameters.ts';
import type { Result as Routes } from '../../figures/odds/compute.ts';
import { type Values as Lemma, SINH } from '../../figures/odds/parameters.ts';
import type { Result as Posteriors } from '../../figures/two-views/compute.ts';
import type { Values as Views } from '../../figures/two-views/parameters.ts';
import { significant } from '../../ui/format.ts';
import type { ExerciseTask, PredictionTask, Reading } from '../teaching/tasks.ts';

export const exercises = {
  nothing: {
    figure: 'axioms',
    start: { axiom: 'vacuous' },
    answer: { prior: [1, 1, 1] },
    keep: ['rule', 'axiom'],
    accepts: ({ result }) => result.holds,
  } satisfies ExerciseTask<Case, Verdict>,
  dethrone: {
    figure: 'axioms',
    start: FAVOURITE,
    answer: { loss: [1.5, 2, 2] },
    keep: ['rule', 'axiom', 'reading', 'event'],
    accepts: ({ result }) => result.holds,
  } satisfies ExerciseTask<Case, Verdict>,
  deaf: {
    figure: 'axioms',
    start: { rule: 'gibbs' },
    answer: { w: 0, reading: 'weak' },
    accepts: ({ values, result }) => values.w === 0 && result.lamps.every(({ lit }) => lit),
  } satisfies ExerciseTask<Case, Verdict>,
  close: {
    figure: 'odds',
    start: { ...SINH, lemma: 'triangle' },
    answer: { prior: [1, 0.25, 1], first: 0.5, second: -0.5 },
    keep: ['lemma', 'rule'],
    accepts: ({ values, result }) => result.holds && values.first * values.second !== 0,
  } satisfies ExerciseTask<Lemma, Routes>,
  halfway: {
    figure: 'two-views',
    start: { mean: -2, sd: 1, y: 2, unit: 0.25 },
    answer: { w: 2 },
    keep: ['loss', 'unit', 'mean', 'sd', 'y'],
    accepts: ({ result }) => result.mode === 0,
  } satisfies ExerciseTask<Views, Posteriors>,
  crisp: {
    figure: 'connectives',
    start: { and: 'minimum', mirror: true },
    answer: { rain: 1, wet: 1 },
    keep: ['and', 'or', 'mirror'],
    accepts: ({ result }) => result.coherent,
  } satisfies ExerciseTask<Connectives, Beliefs>,
};

export const predictions = {
  favourite: {
    figure: 'axioms',
    start: { ...FAVOURITE, axiom: 'shift', reading: 'repaired' },
    change: { loss: [1, 2, 2] },
    choices: { falls: 'It falls', stays: 'It stays where it is', rises: 'It rises' },
    outcome: ({ result: before }, { result: after }) =>
      ['falls', 'stays', 'rises'][Math.sign(after.sides[0][0] - before.sides[0][0]) + 1],
  } satisfies PredictionTask<Case, Verdict>,
};

export const readings = {
  broken: {
    figure: 'axioms',
    text: ({ result }) => brokenOf(result) || 'none',
  } satisfies Reading<Case, Verdict>,
  nats: {
    figure: 'two-views',
    text: ({ values }) => significant(values.w),
  } satisfies Reading<Views>,
  factor: {
    figure: 'two-views',
    text: ({ values }) => significant(Math.exp(-values.w)),
  } satisfies Reading<Views>,
  total: {
    figure: 'connectives',
    text: ({ result }) => significant(result.total),
  } satisfies Reading<Connectives, Beliefs>,
};
