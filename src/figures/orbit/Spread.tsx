import { median } from 'd3-array';
import type { ReactNode } from 'react';
import { clamp, type Interval } from '../../numerics/interval.ts';
import { XAxis } from '../../ui/plot/axes.tsx';
import { Dots, Label, Segment } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import { distance } from './describe.ts';
import type { Experiment } from './experiment.ts';
import { FILTER_NAMES, FILTERS } from './filters.ts';

const POWERS: Interval = [-2, 4];
const placeOf = (metres: number): number => clamp(Math.log10(metres), ...POWERS);

/** Each seed's final error as a dot, and their median as a bar. */
export function Spread({ repeats, settings }: Experiment): ReactNode {
  const rows = FILTER_NAMES.map((filter, row) => {
    const errors = repeats.flatMap(({ [filter]: run }) => (run.lost ? [] : run.finalError));
    const [middle, lost] = [median(errors), repeats.length - errors.length];
    const words = [
      middle !== undefined && `median ${distance(middle)}`,
      lost > 0 && `${lost} lost`,
    ];
    return { ...FILTERS[filter], y: -row, errors, middle, words: words.filter(Boolean).join(', ') };
  });
  const label = rows.map(({ name, words }) => `${name}: ${words}.`).join(' ');
  return (
    <div>
      <p className="caption">
        Final errors over {repeats.length} seeds, from {settings.seed}
      </p>
      <Plot x={across(POWERS)} y={upward([-3.4, 0.7])} className="spread" label={label}>
        <XAxis ticks={[-2, 0, 2, 4]} format={(power) => distance(10 ** power)} />
        {rows.map(({ name, term, y, errors, middle, words }) => (
          <g key={name}>
            <Dots
              points={errors.map((error) => [placeOf(error), y])}
              term={term}
              className="large faint"
            />
            {middle !== undefined && (
              <Segment
                from={[placeOf(middle), y - 0.17]}
                to={[placeOf(middle), y + 0.17]}
                term={term}
                className="cursor"
              />
            )}
            <Label point={[POWERS[0], y]} anchor="start" dy={-0.9} term={term} className="strong">
              {name}
            </Label>
            <Label point={[POWERS[1], y]} anchor="end" dy={-0.9}>
              {words}
            </Label>
          </g>
        ))}
      </Plot>
    </div>
  );
}
