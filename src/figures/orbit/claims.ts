// G's Table 2, in our words, beside the nearest thing that a run can measure.
import { deviation, mean, median } from 'd3-array';
import { necessityAt } from '../../filtering/monitor.ts';
import { fixed, percent, significant } from '../../ui/format.ts';
import { distance } from './describe.ts';
import type { Experiment } from './experiment.ts';
import { HOURS, NIS_95, NIS_ALARM } from './parameters.ts';

export interface Comparison {
  topic: string;
  ukf: [printed: string, found: string];
  espf: [printed: string, found: string];
}

/** In hours: how much of the run's end, and of the time before the stress, is compared. */
const WINDOW = 8;

export function comparisons({ hours, runs, outcomes, settings }: Experiment): Comparison[] {
  const { ukf, espf } = runs;
  const { onset } = settings;
  const stressed = settings.burn !== 0 || settings.bias !== 0;
  const between = (series: number[], from: number, to: number): number[] =>
    series.filter((_, i) => hours[i] >= from && hours[i] < to);
  const calm = (series: number[]): number[] => between(series, 0, stressed ? onset : Infinity);
  const before = (series: number[]): number[] => between(series, onset - WINDOW, onset);
  const late = (series: number[]): number[] =>
    between(series, Math.max(onset, HOURS - WINDOW), Infinity);

  const show = (value: number | undefined, format: (value: number) => string): string =>
    value === undefined ? 'no steps' : format(value);
  const overTheLine = (nis: number[]): string =>
    show(
      mean(nis, (value) => Number(value > NIS_95)),
      (share) => `NIS passes 5.99 at ${percent(share)} of steps`,
    );
  const change = (
    series: number[],
    measure: (part: number[]) => number | undefined,
    format: (value: number) => string,
  ): string =>
    `${show(measure(before(series)), format)} before, ${show(measure(late(series)), format)} at the end`;
  const ifStressed = (words: string): string => (stressed ? words : 'No stress in this run');
  const firstAlarm = (series: number[], level: number, what: string): string => {
    const at = series.findIndex((value, i) => hours[i] >= onset && value > level);
    const delay = at - hours.findIndex((hour) => hour >= onset) + 1;
    return ifStressed(
      at < 0
        ? `${what} at no step after it`
        : `${what} at hour ${fixed(hours[at], 2)}, on ${delay === 1 ? 'the first measurement' : `measurement ${delay}`} after it`,
    );
  };
  const ending = (filter: 'ukf' | 'espf'): string =>
    outcomes[filter].lost ? 'Lost' : distance(outcomes[filter].finalError);
  const { length: reopenings } = outcomes.espf.reopenedAt;

  return [
    {
      topic: 'Final error',
      ukf: ['About 1 m', ending('ukf')],
      espf: ['About 1 m', ending('espf')],
    },
    {
      topic: 'Onset of stress',
      ukf: [
        'NIS spikes, after the fact',
        firstAlarm(ukf.nis, NIS_ALARM, `NIS passes ${NIS_ALARM}`),
      ],
      espf: [
        'Warns earlier',
        firstAlarm(espf.surprisal.map(necessityAt), 0.5, 'Necessity passes ½'),
      ],
    },
    {
      topic: 'After recovery',
      ukf: ['No signal', ifStressed(`${overTheLine(late(ukf.nis))} at the end`)],
      espf: [
        'The width stays volatile',
        ifStressed(
          `Its standard deviation is ${change(espf.width, deviation, (sd) => significant(sd, 2))}`,
        ),
      ],
    },
    {
      topic: 'On quiet days',
      ukf: ['NIS passes its 95% line', overTheLine(calm(ukf.nis))],
      espf: [
        'The width is about 0.8',
        show(mean(calm(espf.width)), (width) => `It averages ${fixed(width, 2)}`),
      ],
    },
    {
      topic: 'Spread after stress',
      ukf: ['As it was before', ifStressed(`Claims ${change(ukf.bound, median, distance)}`)],
      espf: ['Remembers the stress', ifStressed(`Claims ${change(espf.bound, median, distance)}`)],
    },
    {
      topic: 'Audit trail',
      ukf: [
        'None',
        `NIS is over ${NIS_ALARM} at ${ukf.nis.filter((nis) => nis > NIS_ALARM).length} steps`,
      ],
      espf: [
        'The monitor’s signals',
        `Six signals, and ${reopenings} reopening${reopenings === 1 ? '' : 's'}`,
      ],
    },
  ];
}
