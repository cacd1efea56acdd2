// The small multiples. Each draws the logarithm of its series against the hour.
import { memo, type ReactNode } from 'react';
import { clamp, type Interval } from '../../numerics/interval.ts';
import type { Point } from '../../numerics/trace.ts';
import { fixed, significant, tenTo } from '../../ui/format.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Curve, Dots, downTo, Label, Region, Rule } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { Term } from '../../ui/terms.ts';
import { distance } from './describe.ts';
import type { Experiment } from './experiment.ts';
import { HOURS, NIS_95, STRESS } from './parameters.ts';

const x = across([0, HOURS]);
/** Powers of ten. Values beyond them are drawn on the edge. */
const METRES: Interval = [-1.5, 5];
export const ALARMS = { ukf: [-3, 10], espf: [-5, 3] } as const;

/** In hours: longer than any pass, and shorter than the wait for the next. */
const PASS = 0.2;

const FILTERS = {
  ukf: { name: 'UKF', term: 'probability', alarm: 'NIS', ticks: [0, 6], claim: '3σ' },
  espf: { name: 'ESPF', term: 'posterior', alarm: 'surprisal', ticks: [-3, 0], claim: 'support' },
} as const;

const logged = (hours: number[], series: number[], span: Interval): Point[] =>
  series.map((value, i) => [hours[i], clamp(Math.log10(value), ...span)]);

interface SeriesProps {
  hours: number[];
  series: number[];
  term: Term;
}

// The series are memoised, so that moving the cursor does not rebuild their paths.
const Scatter = memo(({ hours, series, term, span }: SeriesProps & { span: Interval }) => (
  <Dots points={logged(hours, series, span)} term={term} className="fine" />
));

const Claim = memo(({ hours, series, term }: SeriesProps) => {
  // A claim holds until the next measurement. A slope between passes would look like a warning.
  const line = logged(hours, series, METRES).flatMap(([hour, claim], i): Point[] => [
    [hour, claim],
    [hours[i + 1] ?? hour, claim],
  ]);
  return (
    <>
      <Region lines={[downTo(line, METRES[0])]} term={term} />
      <Curve lines={[line]} term={term} className="hairline" />
    </>
  );
});

interface PanelProps {
  experiment: Experiment;
  filter: keyof typeof FILTERS;
  /** The measurement under the cursor. */
  index: number;
  hour: number;
}

function Markers({ experiment, hour }: Pick<PanelProps, 'experiment' | 'hour'>): ReactNode {
  const { burn, bias } = experiment.scenario;
  return (
    <>
      {(burn !== 0 || bias !== 0) && <Rule x={STRESS.hour} className="dotted" />}
      <Rule x={hour} className="cursor" />
    </>
  );
}

function Heading({
  top,
  term,
  title,
  reading,
}: {
  top: number;
  term: Term;
  title: string;
  reading: string;
}) {
  return (
    <>
      <Label point={[0, top]} anchor="start" dy={-0.45} term={term} className="strong">
        {title}
      </Label>
      <Label point={[HOURS, top]} anchor="end" dy={-0.45}>
        {reading}
      </Label>
    </>
  );
}

export function ErrorPanel({ experiment, filter, index, hour }: PanelProps): ReactNode {
  const { hours, scenario } = experiment;
  const { error, bound, reopenedAt, lost } = experiment.runs[filter];
  const { name, term, claim } = FILTERS[filter];
  const stress = [scenario.burn !== 0 && 'burn', scenario.bias !== 0 && 'bias']
    .filter(Boolean)
    .join(' and ');
  const reading =
    index < error.length ? `${distance(error[index])}, claims ${distance(bound[index])}` : 'lost';
  return (
    <Plot
      x={x}
      y={upward(METRES)}
      className="errors"
      label={`The ${name}’s error, and the bound that it claims`}
    >
      <YAxis ticks={[0, 2, 4]} format={(power) => distance(10 ** power)} />
      <Claim hours={hours} series={bound} term={term} />
      <Markers experiment={experiment} hour={hour} />
      <Scatter hours={hours} series={error} term={term} span={METRES} />
      <Heading top={METRES[1]} term={term} title={`${name} error`} reading={reading} />
      <Label point={[4, 3]} anchor="start" term={term}>
        shaded: {claim}
      </Label>
      {filter === 'ukf' && (
        <Label point={[STRESS.hour, 4.5]} anchor="end" dx={-0.4}>
          {stress}
        </Label>
      )}
      <Dots points={reopenedAt.map((at) => [at, METRES[1]])} className="large" />
      {reopenedAt.length > 0 && (
        <Label point={[reopenedAt[0], 4.5]} anchor="end" dx={-1.1}>
          reopens
        </Label>
      )}
      {lost && (
        <Label point={[HOURS, 3]} anchor="end" className="strong">
          lost at hour {fixed(lost.hour, 1)}
        </Label>
      )}
    </Plot>
  );
}

export function AlarmPanel(props: PanelProps & { overlay?: ReactNode }): ReactNode {
  const { experiment, filter, index, hour, overlay } = props;
  const { alarm, reopenedAt } = experiment.runs[filter];
  const { name, term, alarm: signal, ticks } = FILTERS[filter];
  const span = ALARMS[filter];
  const inPass = alarm.filter(
    (_, i) => Math.abs(experiment.hours[i] - experiment.hours[index]) < PASS,
  );
  const conflicts = logged(
    reopenedAt,
    reopenedAt.map((at) => alarm[experiment.hours.indexOf(at)]),
    span,
  );
  return (
    <Plot
      x={x}
      y={upward(span)}
      className="alarms"
      label={`The ${name}’s ${signal}`}
      overlay={overlay}
    >
      <YAxis
        ticks={ticks}
        format={(power) => (power > 3 ? tenTo(power) : significant(10 ** power))}
      />
      {overlay && <XAxis ticks={[0, 12, 24, 36, 48]} title="hours" />}
      <Markers experiment={experiment} hour={hour} />
      <Scatter hours={experiment.hours} series={alarm} term={term} span={span} />
      <Dots points={conflicts} term={term} className="large" />
      {conflicts.length > 0 && (
        <Label point={conflicts[0]} anchor="start" dx={0.8} term={term}>
          conflict
        </Label>
      )}
      <Heading
        top={span[1]}
        term={term}
        title={`${name} ${signal}`}
        reading={
          index < alarm.length ? `peak in pass: ${significant(Math.max(...inPass), 2)}` : 'lost'
        }
      />
      {filter === 'ukf' && (
        <>
          <Rule y={Math.log10(NIS_95)} className="dashed" />
          <Label point={[1.5, Math.log10(NIS_95)]} anchor="start" dy={-0.6}>
            95% line: {significant(NIS_95)}
          </Label>
        </>
      )}
    </Plot>
  );
}
