// Links and lab files name these, so their numbers must never change.
import { range } from 'd3-array';
import { randomPoisson } from 'd3-random';
import { uniformDraws } from '../../../numerics/random.ts';
import { NEWCOMB } from '../../posterior/measurements.ts';
import { DISTANCES, SPEEDS } from '../../regression/stopping-distances.ts';
import type { LabTable } from './table.ts';

interface Example {
  label: string;
  credit: string;
  model: string;
  loss: string;
  columns(): Record<string, number[]>;
}

export const EXAMPLES: Record<string, Example> = {
  cars: {
    label: 'Stopping distances',
    credit: 'Miles an hour and feet, from M. Ezekiel, Methods of Correlation Analysis (1930).',
    model: 'line',
    loss: 'normal',
    columns: () => ({ speed: SPEEDS, distance: DISTANCES }),
  },
  light: {
    label: 'Newcomb’s light',
    credit: 'Nanoseconds above 24,800, from S. M. Stigler, Annals of Statistics 5 (1977).',
    model: 'location',
    loss: 'cauchy',
    columns: () => ({ time: NEWCOMB }),
  },
  doses: {
    label: 'Doses (simulated)',
    credit: 'Simulated: a response has the chance logistic(−3 + dose).',
    model: 'logistic',
    loss: 'bernoulli',
    columns() {
      const draw = uniformDraws(1);
      const dose = range(60).map((i) => i / 10);
      return { dose, response: dose.map((x) => Number(draw() < 1 / (1 + Math.exp(3 - x)))) };
    },
  },
  counts: {
    label: 'Counts (simulated)',
    credit: 'Simulated: Poisson counts at the rate 4.',
    model: 'rate',
    loss: 'poisson',
    columns: () => ({ count: range(30).map(randomPoisson.source(uniformDraws(1))(4)) }),
  },
};

export const isExample = (key: string): boolean => Object.hasOwn(EXAMPLES, key);

export function exampleTable(key: string): LabTable {
  const { label, credit, columns } = EXAMPLES[key];
  return {
    label,
    skipped: 0,
    notes: [credit],
    columns: Object.entries(columns()).map(([name, cells]) => ({
      name,
      values: Float64Array.from(cells),
    })),
  };
}
