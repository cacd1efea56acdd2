import { sum } from 'd3-array';
import type { Result as Credal } from '../../figures/credal/compute.ts';
import { amount } from '../../figures/credal/describe.ts';
import type { Values as CredalValues } from '../../figures/credal/parameters.ts';
import type { Result as Events } from '../../figures/events/compute.ts';
import type { Values as EventsValues } from '../../figures/events/parameters.ts';
import type { Result as Ignorance } from '../../figures/ignorance/compute.ts';
import type { Values as IgnoranceValues } from '../../figures/ignorance/parameters.ts';
import type { Result as Order } from '../../figures/order/compute.ts';
import type { Values as OrderValues } from '../../figures/order/parameters.ts';
import { sayNecessity, sayPossibility } from '../../figures/shared/degrees.ts';
import type { Result as Transform } from '../../figures/transform/compute.ts';
import type { Values as TransformValues } from '../../figures/transform/parameters.ts';
import type { ExerciseTask, PredictionTask, Reading } from '../teaching/tasks.ts';

const ROUND_OFF = 1e-9;

export const exercises = {
  weight: {
    figure: 'ignorance',
    start: { price: 0.25 },
    answer: { heads: 5, tails: 5 },
    keep: ['price'],
    accepts: ({ result: { unknown } }) =>
      unknown.probabilityOfHeads === 0.5 && unknown.verdict.necessity >= 0.75,
  } satisfies ExerciseTask<IgnoranceValues, Ignorance>,
  search: {
    figure: 'events',
    start: {},
    answer: { event: [1.3, 4.35], alpha: 0.5 },
    keep: ['heights', 'outside'],
    accepts: ({ values: { event }, result }) =>
      result.necessity >= 0.5 - ROUND_OFF && event[1] - event[0] <= 3.1 + ROUND_OFF,
  } satisfies ExerciseTask<EventsValues, Events>,
  torn: {
    figure: 'events',
    start: {},
    answer: { heights: [0, 0.25, 1, 0.2, 1, 0.3, 0.1] },
    keep: ['event'],
    accepts: ({ values, result }) => result.width === 1 && values.heights.includes(0),
  } satisfies ExerciseTask<EventsValues, Events>,
  comparable: {
    figure: 'order',
    start: { peak: 4.4 },
    answer: { w: 0 },
    keep: ['peak', 'spread', 'top', 'ramp'],
    accepts: ({ result }) => result.relation !== 'incomparable',
  } satisfies ExerciseTask<OrderValues, Order>,
  tightest: {
    figure: 'credal',
    start: { heights: [1, 1, 1], odds: [25, 60, 15] },
    answer: { heights: [0.4, 1, 0.15] },
    keep: ['odds'],
    accepts: ({ result: { credalSet, forecast } }) =>
      !forecast.breach && sum(credalSet.possibilities) <= 1.6 + ROUND_OFF,
  } satisfies ExerciseTask<CredalValues, Credal>,
  slab: {
    figure: 'transform',
    start: { law: 'spike', event: [-0.5, 0.5] },
    answer: { event: [1, 5] },
    keep: ['law', 'outside'],
    accepts: ({ result }) => result.probability > result.scaled.possibility,
  } satisfies ExerciseTask<TransformValues, Transform>,
};

export const predictions = {
  wider: {
    figure: 'events',
    start: {},
    change: { event: [0, 3.5] },
    choices: { doubles: 'It doubles', rises: 'It rises a little', stays: 'It does not move' },
    outcome({ result: before }, { result: after }) {
      if (after.necessity === before.necessity) return 'stays';
      return after.necessity >= 2 * before.necessity ? 'doubles' : 'rises';
    },
  } satisfies PredictionTask<EventsValues, Events>,
  needle: {
    figure: 'order',
    start: {},
    change: { peak: 4.5, spread: 0.3 },
    choices: { more: 'f says more', less: 'g says more', incomparable: 'Neither says more' },
    outcome: (_, after) => after.result.relation,
  } satisfies PredictionTask<OrderValues, Order>,
};

export const readings = {
  verdict: {
    figure: 'events',
    text: ({ result }) => `${sayNecessity(result)} and ${sayPossibility(result)}`,
  } satisfies Reading<EventsValues, Events>,
  expectations: {
    figure: 'credal',
    text: ({ result: { credalSet } }) =>
      `${amount(credalSet.lower)} and ${amount(credalSet.upper)}`,
  } satisfies Reading<CredalValues, Credal>,
  lemma: {
    figure: 'credal',
    text: ({ result: { credalSet } }) =>
      `${amount(credalSet.upper - credalSet.lower)} ≤ ${amount(credalSet.bound)}`,
  } satisfies Reading<CredalValues, Credal>,
};
