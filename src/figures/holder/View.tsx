import { ticks } from 'd3-array';
import { memo, type ReactNode, useMemo } from 'react';
import { clamp } from '../../numerics/interval.ts';
import type { Point } from '../../numerics/trace.ts';
import { cutAt, type Polyline, throughHeights } from '../../possibility/polyline.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Curve, downTo, Label, Rule } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { ViewProps } from '../core/declaration.ts';
import { BarHandles, BarNames, Bars, slots } from '../shared/Bars.tsx';
import { decimals } from '../shared/decimals.ts';
import { KnotHandles, Knots } from '../shared/Knots.tsx';
import { type Result, UNIT } from './compute.ts';
import { Means } from './Means.tsx';
import type { Values } from './parameters.ts';

type Props = ViewProps<Values, Result>;

const LETTERS = ['a', 'b', 'c', 'd'];

const Numbers = ({ values: { numbers }, result: { mean }, set }: Props): ReactNode => (
  <Plot
    x={across(slots(numbers.length))}
    y={upward(UNIT)}
    className="source"
    label="The numbers, with their mean drawn across them"
    overlay={
      <BarHandles
        heights={numbers}
        term="possibility"
        range={UNIT}
        label={(i) => `Number ${LETTERS[i]}`}
        onChange={(to) => set({ numbers: to })}
      />
    }
  >
    <YAxis ticks={[0, 0.5, 1]} />
    <BarNames names={LETTERS.slice(0, numbers.length)} />
    <Bars heights={numbers} term="possibility" />
    <Rule y={mean} term="posterior" className="dashed" />
    <Label point={[-0.5, 1]} anchor="start" dy={-1.05} term="posterior" className="strong">
      mean {decimals(mean)}
    </Label>
  </Plot>
);

const Rungs = memo(({ knots }: { knots: Polyline }) => (
  <Curve
    lines={ticks(0.1, 0.9, 8).flatMap((level) =>
      cutAt(knots, level).map((ends) => ends.map((x): Point => [x, level])),
    )}
    term="possibility"
    className="thin faint"
  />
));

/** The cuts of π, and a plain interval as long as their mean. */
function Cuts({ values: { pi }, result: { mean }, set }: Props): ReactNode {
  const knots = useMemo(() => throughHeights(pi, UNIT), [pi]);
  const [from, to] = cutAt(knots, 1)[0];
  const left = clamp((from + to - mean) / 2, 0, 1 - mean);
  return (
    <Plot
      x={across(UNIT)}
      y={upward(UNIT)}
      className="source"
      label="A possibility function with its cuts, and an interval of their mean length"
      overlay={
        <KnotHandles
          knots={knots}
          term="possibility"
          label={(x) => `Possibility at ${x}`}
          onChange={(heights) => set({ pi: heights })}
        />
      }
    >
      <YAxis ticks={[0, 0.5, 1]} />
      <XAxis ticks={[0, 0.5, 1]} />
      <Knots knots={knots} term="possibility" />
      <Rungs knots={knots} />
      <Curve
        lines={[
          downTo([
            [left, 1],
            [left + mean, 1],
          ]),
        ]}
        term="posterior"
        className="dashed"
      />
      <Label point={[0, 1]} anchor="start" dy={-1.05} term="posterior" className="strong">
        mean cut {decimals(mean)}
      </Label>
      <Label point={[1, 1]} anchor="end" dy={-1.05} term="possibility" className="strong">
        cuts of π
      </Label>
    </Plot>
  );
}

export const View = (props: Props): ReactNode => (
  <div className={`pair of-${props.values.of}`}>
    {props.values.of === 'cuts' ? <Cuts {...props} /> : <Numbers {...props} />}
    <Means {...props} />
  </div>
);
