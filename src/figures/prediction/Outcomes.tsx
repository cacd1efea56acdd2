import { range } from 'd3-array';
import type { ReactNode } from 'react';
import { YAxis } from '../../ui/plot/axes.tsx';
import { downTo, Label, Region } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import { BarNames, Bars, slots } from '../shared/Bars.tsx';
import { holds, MODELS } from './chances.ts';

const [x, y] = [across(slots(3)), upward([0, 1.25])];

export function Outcomes({ event }: { event: string }): ReactNode {
  const chosen = range(3).filter((i) => holds(event, i));
  return (
    <Plot x={x} y={y} className="bounds" label="The chance of each outcome under models I and II">
      <YAxis ticks={[0, 0.5, 1]} />
      <BarNames names={['outcome 1', '2', '3']} />
      <Region
        lines={chosen.map((i) =>
          downTo([
            [i - 0.5, 1.25],
            [i + 0.5, 1.25],
          ]),
        )}
        term="event"
      />
      {chosen.map((i) => (
        <Label key={i} point={[i, 1.25]} dy={-0.6} term="event" className="strong">
          event
        </Label>
      ))}
      {MODELS.map((law, model) => {
        const name = 'I'.repeat(model + 1);
        return (
          <g key={name}>
            <Bars heights={law} term="posterior" />
            {range(3)
              .filter((i) => law[i] > 0)
              .map((i) => (
                <Label key={i} point={[i, law[i]]} dy={-0.4} term="posterior">
                  model {name}
                </Label>
              ))}
          </g>
        );
      })}
    </Plot>
  );
}
