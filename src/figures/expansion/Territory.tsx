import { ticks } from 'd3-array';
import { type ReactNode, useMemo } from 'react';
import type { Point } from '../../numerics/trace.ts';
import { expandedWidth } from '../../possibility/expansion.ts';
import { plateauOutline } from '../../possibility/plateau.ts';
import { significant } from '../../ui/format.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Handle } from '../../ui/plot/Handle.tsx';
import { LabelRow } from '../../ui/plot/LabelRow.tsx';
import { Curve, Dots, downTo, Label, Region, Segment } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { ViewProps } from '../core/declaration.ts';
import { Knots } from '../shared/Knots.tsx';
import { sliding } from '../shared/sliding.ts';
import type { Result } from './compute.ts';
import { parameters, type Values } from './parameters.ts';

type Props = ViewProps<Values, Result>;

const SIZES = ticks(0, 1, 20);

/** A trapezoid in the middle of the old space, with this area. */
export function settledOutline(area: number): Point[] {
  const delta = Math.min(area, 1 - area) / 2;
  const half = (area - delta) / 2;
  return plateauOutline({ a: 0.5 - half, b: 0.5 + half, delta, floor: 0 }, [0, 1]);
}

/** π over the old space and the new, with its mean height before and after. */
export function Territory(props: Props): ReactNode {
  const { size, width } = props.values;
  const { newWidth } = props.result;
  const settled = useMemo(() => settledOutline(width), [width]);
  const edge = 1 + size;
  const region = [downTo([1, edge].map((x) => [x, 1]))];
  return (
    <Plot
      x={across([0, 2])}
      y={upward([0, 1])}
      className="now"
      label="Possibility over the old space and a new region, with its mean height"
      overlay={
        <>
          <Handle
            {...sliding(parameters, 'size', props)}
            point={[edge, 1]}
            valueAt={([x]) => x - 1}
          />
          <Handle
            {...sliding(parameters, 'width', props)}
            point={[0.5 + width / 2, 0.5]}
            valueAt={([x]) => 2 * x - 1}
          />
        </>
      }
    >
      <YAxis ticks={[0, 1]} />
      <XAxis ticks={[0, 1, 2]} title="state" />
      <Knots knots={settled} term="possibility" />
      <Region lines={region} term="event" className="deep" />
      <Curve lines={region} term="event" />
      <Segment from={[0, width]} to={[1, width]} term="posterior" className="dashed" />
      <Curve lines={[[0, edge].map((x) => [x, newWidth])]} term="posterior" className="bold" />
      <Label
        point={[edge, newWidth]}
        anchor="end"
        dx={-0.3}
        dy={newWidth > 0.7 ? 1.3 : -0.5}
        term="posterior"
        className="strong"
      >
        width {significant(newWidth, 2)}
      </Label>
      <LabelRow
        labels={[
          { x: 0.5, text: 'old space', term: 'possibility' },
          { x: 1 + size / 2, text: 'new', term: 'event' },
        ]}
      />
    </Plot>
  );
}

/** The width for every size of new region, on the territory's own scale of heights. */
export function EverySize({ values: { size, width }, result }: Props): ReactNode {
  const { newWidth, fragility } = result;
  const path = useMemo(() => [SIZES.map((s): Point => [s, expandedWidth(width, s)])], [width]);
  return (
    <Plot
      x={across([0, 1])}
      y={upward([0, 1])}
      className="every"
      label="The width against the size of the new region. Its first slope is the fragility"
    >
      <YAxis ticks={[0, 1]} />
      <XAxis ticks={[0, 1]} title="new region s" />
      <Segment from={[0, width]} to={[1, width + fragility]} className="dotted tangent" />
      <Segment from={[0, newWidth]} to={[size, newWidth]} term="posterior" className="faint" />
      <Segment from={[size, 0]} to={[size, newWidth]} term="event" />
      <Curve lines={path} term="posterior" className="bold" />
      <Dots points={[[size, newWidth]]} term="posterior" className="large" />
      <Label point={[1, 1]} anchor="end" dy={-1.05} className="strong">
        fragility {significant(fragility)}
      </Label>
      <Label
        point={[1, expandedWidth(width, 1)]}
        anchor="end"
        dy={1.9}
        term="posterior"
        className="strong"
      >
        width
      </Label>
    </Plot>
  );
}
