import { memo, type ReactNode } from 'react';
import { clamp, type Interval } from '../../numerics/interval.ts';
import type { Point } from '../../numerics/trace.ts';
import { YAxis } from '../../ui/plot/axes.tsx';
import { Curve, Dots, downTo, Label, Region, Rule } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { Experiment } from './experiment.ts';
import { FILTERS } from './filters.ts';
import { HOURS } from './parameters.ts';

export const BY_HOUR = across([0, HOURS]);

/** One signal of one filter against the hour. */
export interface Signal {
  filter: 'ukf' | 'espf';
  name: string;
  of(experiment: Experiment): number[];
  /** What the filter claims of that signal, drawn as shading. */
  claim?(experiment: Experiment): number[];
  /** As drawn, so powers of ten if `log`. Values beyond it lie on the edge. */
  span: Interval;
  log?: boolean;
  ticks: number[];
  format(value: number): string;
  /** A level to draw across it. */
  line?: number;
}

interface SeriesProps {
  experiment: Experiment;
  signal: Signal;
}

// Memoised, so that moving the cursor rebuilds no path.
const Series = memo(({ experiment, signal }: SeriesProps): ReactNode => {
  const { hours, settings, outcomes } = experiment;
  const { filter, span, log, ticks, format, line } = signal;
  const { term } = FILTERS[filter];
  const height = (value: number): number => clamp(log ? Math.log10(value) : value, ...span);
  // A claim holds until the next measurement. A slope between passes would look like a warning.
  const claim = signal.claim?.(experiment).flatMap((value, i): Point[] => [
    [hours[i], height(value)],
    [hours[i + 1] ?? hours[i], height(value)],
  ]);
  const points = signal.of(experiment).map((value, i): Point => [hours[i], height(value)]);
  const { reopenedAt } = outcomes[filter];
  const reopenings = reopenedAt.map((at): Point[] => span.map((end) => [at, end]));
  return (
    <>
      <YAxis ticks={ticks} format={(tick) => format(log ? 10 ** tick : tick)} />
      {claim && <Region lines={[downTo(claim, span[0])]} term={term} />}
      {claim && <Curve lines={[claim]} term={term} className="hairline" />}
      {(settings.burn !== 0 || settings.bias !== 0) && (
        <Rule x={settings.onset} className="dotted" />
      )}
      <Curve lines={reopenings} term="candidate" className="thin" />
      <Dots points={points} term={term} className="fine" />
      {!claim && (
        <Dots
          points={points.filter(([at]) => reopenedAt.includes(at))}
          term={term}
          className="large"
        />
      )}
      {line && <Rule y={height(line)} className="dashed" />}
    </>
  );
});

interface StripProps extends SeriesProps {
  hour: number;
  /** The measurement under the cursor, if there has been one. */
  index?: number;
  children?: ReactNode;
}

export function Strip({ experiment, signal, hour, index, children }: StripProps): ReactNode {
  const { filter, name, span, format, claim } = signal;
  const title = `${FILTERS[filter].name} ${name}`;
  const value = index === undefined ? undefined : signal.of(experiment)[index];
  const claimed =
    claim && value !== undefined && `, claims ${format(claim(experiment)[index as number])}`;
  return (
    <Plot
      x={BY_HOUR}
      y={upward(span)}
      className={claim ? 'strip errors' : 'strip'}
      label={`${title} over two days`}
    >
      <Series experiment={experiment} signal={signal} />
      <Rule x={hour} className="cursor" />
      <Label
        point={[0, span[1]]}
        anchor="start"
        dy={-0.45}
        term={FILTERS[filter].term}
        className="strong"
      >
        {title}
      </Label>
      <Label point={[HOURS, span[1]]} anchor="end" dy={-0.45}>
        {value === undefined ? index !== undefined && 'lost' : format(value)}
        {claimed}
      </Label>
      {children}
    </Plot>
  );
}
