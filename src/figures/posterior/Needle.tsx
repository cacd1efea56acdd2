import type { ReactNode } from 'react';
import type { Interval } from '../../numerics/interval.ts';
import { significant } from '../../ui/format.ts';
import { Curve, downTo, Label, Region, Rule } from '../../ui/plot/marks.tsx';
import { across, Plot, upward } from '../../ui/plot/Plot.tsx';
import type { Result } from './compute.ts';

interface NeedleProps {
  needle: NonNullable<Result['needle']>;
  alpha: number;
  range: Interval;
}

/** The magnified peak, on the side of the plot that the peak leaves free. */
export function Needle({ needle: { window, lines }, alpha, range }: NeedleProps): ReactNode {
  const [from, to] = window;
  const side = from + to > range[0] + range[1] ? 'left' : 'right';
  const width = `${significant(to - from, 2)} wide`;
  return (
    <div className={`needle ${side}`}>
      <Plot
        x={across(window)}
        y={upward([0, 1])}
        className="close-up"
        label={`The peak, in a window ${width}`}
      >
        <Region lines={lines.map((line) => downTo(line))} term="posterior" />
        <Rule y={alpha} term="posterior" className="dashed" />
        <Curve lines={lines} term="posterior" />
        <Label point={[(from + to) / 2, 1]} dy={-0.7}>
          Close-up
        </Label>
        <Label point={[(from + to) / 2, 0]} dy={1.3}>
          {width}
        </Label>
      </Plot>
    </div>
  );
}
