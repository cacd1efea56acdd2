import { range } from 'd3-array';
import type { ReactNode } from 'react';
import type { Point } from '../../numerics/trace.ts';
import { percent, tenTo } from '../../ui/format.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Handle } from '../../ui/plot/Handle.tsx';
import { Curve, Dots, Label, Rule, Segment } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { ViewProps } from '../core/declaration.ts';
import type { OfObservation } from './compute.ts';
import { TARGETS, type Values } from './parameters.ts';
import { DECADES } from './study.ts';

const [x, y] = [across(DECADES), upward([0, 1])];

const FIXED = (
  <>
    <YAxis ticks={[0, 0.5, 1]} format={percent} title="held-out rows in the wedge" />
    <XAxis
      ticks={range(-4, 3, 2)}
      format={(power) => (power ? tenTo(power) : '1')}
      title={
        <>
          strength <tspan className="symbol">w</tspan>
        </>
      }
    />
  </>
);

/** The search for the strongest w that reaches the target. */
export function Search({
  values: { target },
  result,
  set,
}: ViewProps<Values, OfObservation>): ReactNode {
  const { curve, w, coverage } = result.calibration;
  const chosen: Point[] = w === null ? [] : [[Math.log10(w), coverage]];
  const line = [
    ...curve.map(([strength, share]): Point => [Math.log10(strength), share]),
    ...chosen,
  ];
  return (
    <Plot
      x={x}
      y={y}
      className="rates"
      label="The coverage of the held-out rows at each strength, against the target"
      overlay={
        <Handle
          label="Coverage wanted, in the plot"
          vertical
          point={[DECADES[1], target]}
          value={target}
          range={[TARGETS.min, TARGETS.max]}
          step={TARGETS.step}
          onChange={(to) => set({ target: to })}
        />
      }
    >
      {FIXED}
      <Rule y={target} className="dashed" />
      <Curve lines={[line.sort((a, b) => a[0] - b[0])]} term="posterior" className="bold" />
      {chosen.map((point) => (
        <Segment key="chosen" from={point} to={[point[0], 0]} term="posterior" className="dotted" />
      ))}
      <Dots points={chosen} term="posterior" className="large" />
      <Label
        point={[DECADES[1], target]}
        anchor="end"
        dx={-1}
        dy={target > 0.85 ? 1.2 : -0.5}
        className="strong"
      >
        {w === null ? 'out of reach' : 'wanted'}
      </Label>
    </Plot>
  );
}
