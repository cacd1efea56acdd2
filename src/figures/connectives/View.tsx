import type { ReactNode } from 'react';
import type { Point } from '../../numerics/trace.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Curve, Dots, Label } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { CalmProps, ViewProps } from '../core/declaration.ts';
import { RIM, SIMPLEX } from '../shared/normalised-pairs.ts';
import type { Result } from './compute.ts';
import type { Values } from './parameters.ts';
import { Totals } from './Totals.tsx';
import { Tree } from './Tree.tsx';

type Props = ViewProps<Values, Result>;

function Pair({ values, result: { second, total, coherent } }: Props): ReactNode {
  const adding = values.or === 'sum';
  const nearest: Point = [second[0] / total, second[1] / total];
  return (
    <Plot
      x={across([0, 1])}
      y={upward([0, 1])}
      className="pairs"
      label={`Belief in on time against belief in late. The pair is ${coherent ? 'on' : 'off'} the line where “or” gives 1`}
    >
      <XAxis ticks={[0, 0.5, 1]} format={(at) => (at === 0.5 ? 'late' : `${at}`)} />
      <YAxis ticks={[0, 1]} title="on time" />
      <Curve lines={RIM} term="possibility" className={adding ? 'thin faint' : 'bold'} />
      <Curve lines={SIMPLEX} term="probability" className={adding ? 'bold' : 'thin faint'} />
      {!coherent && <Curve lines={[[second, nearest]]} term="created" className="dotted" />}
      <Dots points={[second]} term={coherent ? undefined : 'created'} className="large" />
      <Label point={[1, 1]} anchor="end" dy={-0.75} term="possibility">
        max 1
      </Label>
      <Label point={[0.5, 0.5]} anchor="end" dx={0.2} dy={1.4} term="probability">
        sum 1
      </Label>
    </Plot>
  );
}

export const View = (props: Props & CalmProps<Values, Result>): ReactNode => (
  <div className="calculus">
    <Tree {...props} />
    <Pair {...props} />
    <Totals calm={props.calm} />
  </div>
);
