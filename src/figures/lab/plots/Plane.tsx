import type { ReactNode } from 'react';
import type { Point } from '../../../numerics/trace.ts';
import { XAxis, YAxis } from '../../../ui/plot/axes.tsx';
import { Curve, Dots, Region } from '../../../ui/plot/marks.tsx';
import { Plot } from '../../../ui/plot/Plot.tsx';
import { across, upward } from '../../../ui/plot/scale.ts';
import type { Findings } from '../findings.ts';
import { axisOf } from './axis.ts';

const closed = (outline: Point[]): Point[] => [...outline, outline[0]];

export function Plane({ findings }: { findings: Findings }): ReactNode {
  const { unknowns, outlines, contours } = findings;
  const [a, b] = unknowns;
  return (
    <Plot
      x={across(a.range)}
      y={upward(b.range)}
      className="plane"
      label={`Contours of the posterior of ${a.name} and ${b.name}, with its cut shaded`}
    >
      <YAxis {...axisOf(b.range, b.name)} />
      <XAxis {...axisOf(a.range, a.name)} />
      <Region lines={outlines} term="posterior" className="deep" clip />
      <Curve lines={contours.map(closed)} term="posterior" className="thin faint" clip />
      <Curve lines={outlines.map(closed)} term="posterior" clip />
      <Dots points={[[a.mode, b.mode]]} term="posterior" />
    </Plot>
  );
}
