import { memo, type ReactNode } from 'react';
import type { Point } from '../../numerics/trace.ts';
import { significant, tenTo } from '../../ui/format.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Curve, Dots, Label, Region } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { PointHandle } from '../../ui/plot/PointHandle.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { ViewProps } from '../core/declaration.ts';
import type { Result } from './compute.ts';
import { contoursFor } from './contours.ts';
import { STEP, STRENGTHS, type Values } from './parameters.ts';

const [LEAST, MOST] = STRENGTHS;
const [x, y] = [across([0, MOST]), upward([0, MOST])];
const TICKS = [0, 1, 2, 3, 4];
const CORNERS: Point[] = [
  [LEAST, MOST],
  [LEAST, LEAST],
  [MOST, LEAST],
];
const SQUARE = [[...CORNERS, [MOST, MOST] as const]];
// A contour is named where it meets the right edge, if it is this far from the last name.
const APART = 0.4;

/** The shade deepens as c falls. */
const Terrain = memo(({ gap }: { gap: number }): ReactNode => {
  const contours = contoursFor(gap);
  let labelled = -APART;
  const named = contours.filter(({ line: [[beta, w]] }) => {
    if (beta < MOST - STEP || w < labelled + APART || w > MOST - APART) return false;
    labelled = w;
    return true;
  });
  return (
    <>
      <YAxis
        ticks={TICKS}
        title={
          <>
            <tspan className="symbol">w</tspan>, data’s strength
          </>
        }
      />
      <XAxis
        ticks={TICKS}
        title={
          <>
            <tspan className="symbol">β</tspan>, prior’s strength
          </>
        }
      />
      <Region lines={SQUARE} term="product" className="terrace" />
      {contours.map(({ level, line }) => (
        <Region
          key={level}
          lines={[[[MOST, line[0][1]], ...line, [line[line.length - 1][0], MOST], [MOST, MOST]]]}
          term="product"
          className="terrace"
        />
      ))}
      <Curve lines={contours.map(({ line }) => line)} term="product" className="contour" />
      {named.map(({ level, line }) => (
        <Label key={level} point={line[0]} anchor="start" dx={0.3} term="product">
          {level < 0.01 ? tenTo(Math.round(Math.log10(level))) : significant(level)}
        </Label>
      ))}
      <Label point={[MOST, MOST]} anchor="start" dx={0.3} dy={-0.6} term="product">
        <tspan className="symbol">c</tspan>
        {gap === 0 && ' = 1'}
      </Label>
    </>
  );
});

/** The ray's name goes on whichever side of its end has room. */
function besideRay([beta, w]: Point) {
  if (beta < 0.55 * MOST) return { anchor: 'start', dx: 0.4, dy: 1.2 } as const;
  return w > MOST / 2
    ? ({ anchor: 'end', dx: -2.2, dy: 1.1 } as const)
    : ({ anchor: 'end', dx: -0.3, dy: -0.5 } as const);
}

export function Plane({ values, result, set }: ViewProps<Values, Result>): ReactNode {
  const { strengths, path, climbed } = result;
  const [beta, w] = strengths;
  const reach = MOST / Math.max(beta, w);
  const end: Point = [reach * beta, reach * w];
  return (
    <Plot
      x={x}
      y={y}
      className="strengths"
      label="The plane of the two strengths, with contours of the consistency"
      overlay={
        <PointHandle
          label="The two strengths, β and w"
          term="posterior"
          point={[values.beta, values.w]}
          step={STEP}
          ranges={[STRENGTHS, STRENGTHS]}
          onChange={(to) => set({ beta: to[0], w: to[1] })}
        />
      }
    >
      <Terrain gap={Math.abs(values.mean - values.best)} />
      <Curve lines={[[[0, 0], end]]} term="posterior" className="thin dashed" />
      <Label point={end} term="posterior" {...besideRay(end)}>
        same mode
      </Label>
      <Curve lines={[path]} className="dotted" />
      <Curve lines={[path.slice(0, climbed + 1)]} className="bold" />
      <Dots points={[strengths]} className="large" />
    </Plot>
  );
}
