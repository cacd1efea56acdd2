import type { ReactNode } from 'react';
import { clamp } from '../../numerics/interval.ts';
import type { Point } from '../../numerics/trace.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { LabelRow } from '../../ui/plot/LabelRow.tsx';
import { Curve, Dots, Region } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import { wedge } from '../regression/shapes.ts';
import { INPUTS, type Study } from './study.ts';

const END = INPUTS[1];
const [x, y] = [across([0, END]), upward([-2, 9])];
// A margin that already fills the plot.
const WIDEST = 30;

const FIXED = (
  <>
    <YAxis ticks={[0, 4, 8]} />
    <XAxis ticks={3} title="held-out rows: y against x" />
  </>
);

export function Bands({ heldOut, cut, margin, leastSquares, calibration }: Study): ReactNode {
  const [lower, upper] = [-1, 1].map((side) =>
    x.domain.map((at): Point => [at, leastSquares * at + side * Math.min(margin, WIDEST)]),
  );
  const outline = [wedge(cut, END)];
  return (
    <Plot
      x={x}
      y={y}
      className="bands"
      label="The held-out rows, with the cut’s band and the conformal band"
    >
      {FIXED}
      <Region lines={outline} term="posterior" clip />
      <Region lines={[[...lower, ...upper.toReversed()]]} term="candidate" clip />
      <Curve lines={outline} term="posterior" clip />
      <Curve lines={[lower, upper]} term="candidate" className="dashed" clip />
      <Dots
        points={heldOut.map(([at, height]) => [at, clamp(height, ...y.domain)])}
        term="evidence"
      />
      <LabelRow
        labels={[
          {
            x: 0,
            term: 'candidate',
            text: margin === Infinity ? 'conformal: all y' : 'conformal strip',
          },
          {
            x: END,
            term: 'posterior',
            text: calibration.w === null ? 'widest cut' : 'cut’s wedge',
          },
        ]}
      />
    </Plot>
  );
}
