import { range } from 'd3-array';
import type { ReactNode } from 'react';
import type { Point } from '../../numerics/trace.ts';
import { worstOver } from '../../possibility/decision.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Curve, Dots, Label } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import { useSteady } from '../../ui/useSteady.ts';
import { roadLoss, type Stopping } from './cars.ts';
import type { Values } from './parameters.ts';

const STEPS = 60;

interface DecisionProps extends NonNullable<Stopping['decision']> {
  cut: Stopping['cut'];
  values: Values;
  held: boolean;
}

/** The loss of each action under the two ends of the cut, and the worse of the two. */
export function Decision({ road, loss, cut, values, held }: DecisionProps): ReactNode {
  const right = useSteady(Math.max(150, 1.3 * road), held);
  const top = useSteady(Math.max(90, 1.5 * loss), held);
  const lossOf = roadLoss(values);
  const roads = [...range(STEPS + 1).map((i) => (right * i) / STEPS), road].sort((a, b) => a - b);
  const along = (height: (road: number) => number): Point[] => roads.map((at) => [at, height(at)]);
  const best: Point = [Math.min(road, right), Math.min(loss, top)];
  return (
    <Plot
      x={across([0, right])}
      y={upward([0, top])}
      className="bounds"
      label="The expected loss of each length of road, at worst over the cut"
    >
      <YAxis ticks={2} title="expected loss" />
      <XAxis ticks={3} title="feet of road left" />
      <Curve
        lines={cut.map((theta) => along((at) => lossOf(at, theta)))}
        term="posterior"
        className="thin dashed"
        clip
      />
      <Curve
        lines={[along((at) => worstOver(cut, lossOf, at))]}
        term="candidate"
        className="bold"
        clip
      />
      <Dots points={[best]} term="candidate" className="large" />
      <Label point={[right, top]} anchor="end" dy={-0.8} term="candidate" className="strong">
        worst case
      </Label>
      <Label point={[right, 0]} anchor="end" dy={-0.5} term="posterior">
        dashed: the cut’s two ends
      </Label>
    </Plot>
  );
}
