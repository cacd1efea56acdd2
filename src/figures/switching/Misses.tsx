import type { ReactNode } from 'react';
import type { Point } from '../../numerics/trace.ts';
import { fixed } from '../../ui/format.ts';
import { YAxis } from '../../ui/plot/axes.tsx';
import { Curve, Dots, Label, Region, Rule } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { Result } from './compute.ts';
import { LINE } from './flight.ts';
import { AXIS, shadingOf } from './lines.ts';

const TOP = 20;

const FIXED = (
  <>
    <YAxis ticks={[0, TOP]} format={(tick) => (tick === TOP ? `${TOP}+` : '0')} title="NIS" />
    <Rule y={LINE} className="dashed" />
  </>
);

/** Each step's NIS, against the line that a consistent filter crosses one time in twenty. */
export function Misses({ result: { moments, crossings } }: { result: Result }): ReactNode {
  const tips = moments.map(({ step, nis }): Point => [step, Math.min(nis, TOP)]);
  return (
    <Plot
      x={across(AXIS)}
      y={upward([0, TOP])}
      className="misses"
      axes={FIXED}
      label={`NIS at each step. It is above ${fixed(LINE, 2)} at ${crossings} of ${moments.length}`}
    >
      <Region lines={shadingOf(moments, [0, TOP])} term="posterior" />
      <Curve lines={tips.map((tip) => [[tip[0], 0], tip])} term="evidence" className="stems" />
      <Dots points={tips.filter(([, nis]) => nis > LINE)} term="evidence" />
      <Label point={[AXIS[1], TOP]} anchor="end" dy={-0.75}>
        {crossings} of {moments.length} above the line at {fixed(LINE, 2)}
      </Label>
    </Plot>
  );
}
