import { bisector } from 'd3-array';
import type { ReactNode } from 'react';
import { PlayButton } from '../../ui/controls/PlayButton.tsx';
import { fixed } from '../../ui/format.ts';
import { XAxis } from '../../ui/plot/axes.tsx';
import { Handle } from '../../ui/plot/Handle.tsx';
import { Label } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { upward } from '../../ui/plot/scale.ts';
import type { ViewProps } from '../core/declaration.ts';
import { CloseUp } from './CloseUp.tsx';
import type { Experiment } from './experiment.ts';
import type { Moment } from './moments.ts';
import { HOURS, type Values } from './parameters.ts';
import { BY_HOUR, Strip } from './Strip.tsx';
import { ERRORS, SIGNALS } from './signals.ts';
import { WorldMap } from './WorldMap.tsx';

const HOUR_TICKS = [0, 12, 24, 36, 48];

/** Names what is marked on an error strip, on the side of the mark that has room. */
function Remarks({ experiment, filter }: { experiment: Experiment; filter: 'ukf' | 'espf' }) {
  const { burn, bias, onset } = experiment.settings;
  const { reopenedAt, lost } = experiment.outcomes[filter];
  const stress = [burn !== 0 && 'burn', bias !== 0 && 'bias'].filter(Boolean).join(' and ');
  const [at, text] = lost
    ? [lost.hour, `lost at hour ${fixed(lost.hour, 1)}`]
    : filter === 'ukf'
      ? [onset, stress]
      : [reopenedAt[0] ?? 0, reopenedAt.length > 0 ? 'reopens' : ''];
  const side = at > (lost ? 28 : 16) ? -1 : 1;
  return (
    <>
      <Label
        point={[at, 4.6]}
        anchor={side < 0 ? 'end' : 'start'}
        dx={side * (lost ? 0.5 : 0.9)}
        term={text === 'reopens' ? 'candidate' : undefined}
        className={lost ? 'strong' : ''}
      >
        {text}
      </Label>
      {!lost && (
        <Label
          point={[HOURS, 4.6]}
          anchor="end"
          term={filter === 'ukf' ? 'probability' : 'posterior'}
          className="shading"
        >
          {at < 36 && (filter === 'ukf' ? 'shaded: 3σ' : 'shaded: support')}
        </Label>
      )}
    </>
  );
}

export function View({ values, result, set }: ViewProps<Values, Experiment>): ReactNode {
  const { hour } = values;
  const { moments, hours, settings } = result;
  const elapsed = bisector(({ index }: Moment) => hours[index]).right(moments, hour);
  const moment = moments[elapsed - 1] as Moment | undefined;
  const shared = { experiment: result, hour, index: moment?.index };
  const time = {
    value: hour,
    range: [0, HOURS],
    step: 0.1,
    onChange: (to: number) => set({ hour: to }),
  } as const;
  return (
    <>
      <div className="scene">
        <WorldMap experiment={result} hour={hour} elapsed={elapsed} />
        <CloseUp moment={moment} level={settings.level === '2' ? 2 : 3} />
      </div>
      {ERRORS.map((signal) => (
        <Strip key={signal.filter} {...shared} signal={signal}>
          <Remarks experiment={result} filter={signal.filter} />
        </Strip>
      ))}
      {values.signals &&
        SIGNALS.map((signal) => <Strip key={signal.name} {...shared} signal={signal} />)}
      <Plot
        x={BY_HOUR}
        y={upward([0, 1])}
        className="clock"
        label="The hours of the run"
        overlay={<Handle label="Hour, in the plot" point={[hour, 1]} {...time} />}
      >
        <XAxis ticks={HOUR_TICKS} format={(tick) => `${tick} h`} />
      </Plot>
      <PlayButton {...time} seconds={24} />
    </>
  );
}
