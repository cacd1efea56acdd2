import type { ReactNode } from 'react';

import { significant } from '../../ui/format.ts';
import { Curve, downTo, Label, Region, Rule } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { Result } from './compute.ts';
import type { Side } from './sides.ts';

interface NeedleProps {
  needle: NonNullable<Result['needle']>;
  alpha: number;
  side: Side;
}

/** The magnified peak. */
export function Needle({ needle: { window, lines }, alpha, side }: NeedleProps): ReactNode {
  const [from, to] = window;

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
