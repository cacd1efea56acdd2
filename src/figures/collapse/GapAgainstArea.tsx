import type { ReactNode } from 'react';
import type { Point } from '../../numerics/trace.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Dots, Label, Segment } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import { type Result, type Step, UNIT } from './compute.ts';

const pointsOf = (steps: (Step | null)[]): Point[] =>
  steps.flatMap((step): Point[] => (step && step.gap !== null ? [[step.area, step.gap]] : []));

export function GapAgainstArea({
  steps,
  step,
}: {
  steps: Result['steps'];
  step: number;
}): ReactNode {
  // No payoff on offer opens a gap above 2/3.
  return (
    <div>
      <Plot
        x={across(UNIT)}
        y={upward([0, 0.7])}
        className="gaps"
        label="The gap against the area under π, at each step"
      >
        <YAxis ticks={[0, 0.25, 0.5]} title="gap" />
        <XAxis ticks={[0, 0.5, 1]} title="area under π" />
        <Segment from={[0, 0]} to={[1, 0.5]} className="dotted" />
        <Label point={[0.75, 0.375]} anchor="end" dy={-0.3}>
          slope ½
        </Label>
        <Dots points={pointsOf(steps)} term="posterior" />
        <Dots points={pointsOf([steps[step]])} term="posterior" className="large" />
      </Plot>
    </div>
  );
}
