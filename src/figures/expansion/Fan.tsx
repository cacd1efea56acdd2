import { cumsum, pairs } from 'd3-array';
import type { ReactNode } from 'react';
import type { Point } from '../../numerics/trace.ts';
import { extension } from '../../possibility/expansion.ts';
import { fixed } from '../../ui/format.ts';
import { XAxis } from '../../ui/plot/axes.tsx';
import { Handle } from '../../ui/plot/Handle.tsx';
import { LabelRow } from '../../ui/plot/LabelRow.tsx';
import { Curve, Dots, Label, Region, Segment } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { ViewProps } from '../core/declaration.ts';
import { ODDS, type Result } from './compute.ts';
import { parameters, type Values } from './parameters.ts';

const PARTS = ['A', 'B', 'C'];
const edgesOf = (probabilities: number[]): number[] => [0, ...cumsum(probabilities.slice(0, -1))];
const OLD = pairs(edgesOf(extension(ODDS, 0)));
const WEDGES = OLD.map(([from, to]): Point[] => [
  [from, 0],
  [to, 0],
  [0, 1],
  [from, 0],
]);
const NEW: Point[][] = [
  [
    [1, 0],
    [1, 1],
    [0, 1],
  ],
];

/** Every extension at once. A level line across it is one of them, as a divided bar. */
export function Fan({ values, result, set }: ViewProps<Values, Result>): ReactNode {
  const { probabilities, oldMass } = result;
  const mass = 1 - oldMass;
  const edges = edgesOf(probabilities);
  return (
    <Plot
      x={across([0, 1])}
      y={upward([1, 0])}
      className="fan"
      label="How probability is shared between three old parts and the new region, for every new mass"
      overlay={
        values.size > 0 && (
          <Handle
            label="Edge of the new mass"
            term="event"
            point={[oldMass, mass]}
            value={values.mass}
            range={[0, parameters.mass.max]}
            step={0.01}
            valueAt={([x]) => 1 - x}
            onChange={(to) => set({ mass: to })}
          />
        )
      }
    >
      <Region lines={WEDGES} term="probability" />
      <Curve lines={WEDGES} term="probability" className="thin faint" />
      <Region lines={NEW} term="event" />
      <Segment from={[0, mass]} to={[oldMass, mass]} term="probability" className="bar" />
      <Segment from={[oldMass, mass]} to={[1, mass]} term="event" className="bar" />
      <Dots points={edges.slice(1, -1).map((x) => [x, mass])} className="large" />
      <Label point={[0, 0]} anchor="end" dx={-0.6}>
        0
      </Label>
      <Label point={[0, 0.5]} anchor="end" dx={-0.6} className="symbol">
        α
      </Label>
      <Label point={[0, 1]} anchor="end" dx={-0.6}>
        1
      </Label>
      <XAxis ticks={[0, 0.5, 1]} title="probability" />
      <LabelRow
        labels={OLD.map(([from, to], i) => ({
          x: (oldMass * (from + to)) / 2,
          text: `${PARTS[i]} ${fixed(probabilities[i], 2)}`,
        }))}
      />
      <Label point={[1, 1]} anchor="end" dx={-0.5} dy={-0.7} term="event" className="strong">
        new {fixed(mass, 2)}
      </Label>
    </Plot>
  );
}
