import type { ReactNode } from 'react';
import type { Point } from '../../numerics/trace.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Curve, Dots, Label } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { ViewProps } from '../core/declaration.ts';
import { RIM, SIMPLEX } from '../shared/normalised-pairs.ts';
import type { Result } from './compute.ts';
import type { Values } from './parameters.ts';
import { short, Tree } from './Tree.tsx';

export function View(props: ViewProps<Values, Result>): ReactNode {
  const { second, joint, total, coherent } = props.result;
  const adding = props.values.or === 'sum';
  const [late, onTime] = second;
  const point: Point = [late, onTime];
  const nearest: Point = [late / total, onTime / total];
  const joined = (a: number, b: number, result: number): string =>
    `${adding ? `${short(a)} + ${short(b)}` : `max(${short(a)}, ${short(b)})`} = ${short(result)}`;
  return (
    <div className="calculus">
      <Tree {...props} />
      <Plot
        x={across([0, 1])}
        y={upward([0, 1])}
        className="pairs"
        label={`Belief in on time against belief in late. The pair is ${coherent ? 'on' : 'off'} the line where “or” gives 1`}
      >
        <XAxis ticks={[0, 1]} />
        <YAxis ticks={[0, 1]} />
        <Curve lines={RIM} term="possibility" className={adding ? 'thin faint' : 'bold'} />
        <Curve lines={SIMPLEX} term="probability" className={adding ? 'bold' : 'thin faint'} />
        {!coherent && <Curve lines={[[point, nearest]]} term="created" className="dotted" />}
        <Dots points={[point]} term={coherent ? undefined : 'created'} className="large" />
        <Label point={[0.5, 1]} dy={-0.7} term="possibility">
          possibility
        </Label>
        <Label point={[0, 0]} anchor="start" dx={0.1} dy={-0.5} term="probability">
          probability
        </Label>
        <Label point={[0.5, 0]} dy={1.5} term="event">
          late
        </Label>
        <Label point={[0, 0.5]} anchor="end" dx={-0.2} term="posterior">
          on time
        </Label>
      </Plot>
      <dl className="sums">
        <dt data-term="event">late</dt>
        <dd>{joined(joint[0][0], joint[1][0], late)}</dd>
        <dt data-term="posterior">on time</dt>
        <dd>{joined(joint[0][1], joint[1][1], onTime)}</dd>
        <dt data-term={coherent ? undefined : 'created'}>either{coherent ? '' : ': not 1'}</dt>
        <dd>{joined(late, onTime, total)}</dd>
      </dl>
    </div>
  );
}
