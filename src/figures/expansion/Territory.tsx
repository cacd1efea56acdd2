import { ticks } from 'd3-array';
import { type ReactNode, useMemo } from 'react';
import type { Point } from '../../numerics/trace.ts';
import { expandedWidth } from '../../possibility/expansion.ts';
import { plateauOutline } from '../../possibility/plateau.ts';
import { fixed } from '../../ui/format.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Handle } from '../../ui/plot/Handle.tsx';
import { LabelRow } from '../../ui/plot/LabelRow.tsx';
import { Curve, downTo, Label, Region, Segment } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { ViewProps } from '../core/declaration.ts';
import { Knots } from '../shared/Knots.tsx';
import type { Result } from './compute.ts';
import type { Values } from './parameters.ts';

const SIZES = ticks(0, 1, 20);

/** A trapezoid in the middle of the old space, with this area. */
export function settledOutline(area: number): Point[] {
  const delta = Math.min(area, 1 - area) / 2;
  const half = (area - delta) / 2;
  return plateauOutline({ a: 0.5 - half, b: 0.5 + half, delta, floor: 0 }, [0, 1]);
}

/** π over the old space and the new, and the path that its mean height takes as the edge moves out. */
export function Territory({ values, result, set }: ViewProps<Values, Result>): ReactNode {
  const { size, width } = values;
  const { newWidth, fragility } = result;
  const settled = useMemo(() => settledOutline(width), [width]);
  const path = useMemo(() => [SIZES.map((s): Point => [1 + s, expandedWidth(width, s)])], [width]);
  const region = [
    downTo([
      [1, 1],
      [1 + size, 1],
    ]),
  ];
  return (
    <Plot
      x={across([0, 2])}
      y={upward([0, 1])}
      className="territory"
      label="Possibility over the old space and a new region, with the width that results"
      overlay={
        <>
          <Handle
            label="Edge of the new region"
            term="event"
            point={[1 + size, newWidth]}
            value={size}
            range={[0, 1]}
            step={0.01}
            valueAt={([x]) => x - 1}
            onChange={(to) => set({ size: to })}
          />
          <Handle
            label="Side of the old π"
            term="possibility"
            point={[0.5 - width / 2, 0.5]}
            value={width}
            range={[0, 1]}
            step={0.005}
            valueAt={([x]) => 1 - 2 * x}
            onChange={(to) => set({ width: to })}
          />
        </>
      }
    >
      <YAxis ticks={[0, 0.5, 1]} />
      <XAxis ticks={[0, 1, 2]} />
      <Knots knots={settled} term="possibility" />
      <Region lines={region} term="event" />
      <Curve lines={region} term="event" />
      <Segment from={[0, width]} to={[1, width]} term="posterior" className="dashed" />
      <Segment from={[1, width]} to={[2, width + fragility]} className="dotted tangent" />
      <Curve lines={path} term="posterior" className="bold" />
      <Label
        point={[2, expandedWidth(width, 1)]}
        anchor="end"
        dy={2}
        term="posterior"
        className="strong"
      >
        width
      </Label>

      <LabelRow
        labels={[
          { x: 0.5, text: 'old space', term: 'possibility' },
          { x: 1 + size / 2, text: 'new', term: 'event' },
          { x: 2, text: `slope ${fixed(fragility, 3)}` },
        ]}
      />
    </Plot>
  );
}
