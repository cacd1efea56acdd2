import type { ReactNode } from 'react';
import { clamp } from '../../numerics/interval.ts';
import type { Point } from '../../numerics/trace.ts';
import { XAxis } from '../../ui/plot/axes.tsx';
import { Curve, Dots, Label } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import { equals } from '../shared/degrees.ts';
import type { Result } from './compute.ts';

const AXIS = <XAxis ticks={[0, 1]} />;

/** The stretch from N to Π, on a line from 0 to 1. */
export function Gap({ result: { necessity, possibility, width } }: { result: Result }): ReactNode {
  const ends = [necessity, possibility].map((x): Point => [x, 0]);
  return (
    <Plot
      x={across([0, 1])}
      y={upward([0, 1])}
      className="gap"
      label="The gap between the necessity of A and its possibility"
    >
      {AXIS}
      <Curve lines={[ends]} term="product" className="bar" />
      <Dots points={[ends[0]]} term="necessity" className="large" />
      <Dots points={[ends[1]]} term="possibility" className="large" />
      <Label point={ends[0]} anchor="end" dx={-0.1} dy={-0.6} term="necessity" className="strong">
        N
      </Label>
      <Label
        point={ends[1]}
        anchor="start"
        dx={0.1}
        dy={-0.6}
        term="possibility"
        className="strong"
      >
        Π
      </Label>
      <Label point={[clamp((necessity + possibility) / 2, 0.2, 0.8), 0]} dy={1.55} term="product">
        gap {equals(width)}
      </Label>
    </Plot>
  );
}
