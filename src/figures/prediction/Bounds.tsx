import type { ReactNode } from 'react';
import type { Point } from '../../numerics/trace.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Handle } from '../../ui/plot/Handle.tsx';
import { LabelRow } from '../../ui/plot/LabelRow.tsx';
import { Curve, Dots, Label, Region } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { ViewProps } from '../core/declaration.ts';
import type { Result } from './compute.ts';
import { showChance } from './describe.ts';
import type { Values } from './parameters.ts';

const [x, y] = [across([0, 1]), upward([0, 1])];

const AXES = (
  <>
    <YAxis ticks={[0, 1]} />
    <XAxis ticks={[0, 0.5, 1]} title="chance of the event, under each θ" />
  </>
);

/** The paper's bound is the largest rectangle under the edge, and Choquet's is the whole area. */
export function Bounds({ values, result, set }: ViewProps<Values, Result>): ReactNode {
  const { supProduct, level, choquet, candidates, edge } = result.chances;
  const width = supProduct && Math.min(1, supProduct / level);
  const area: Point[] = [[0, 1], ...edge, [edge[edge.length - 1][0], 0], [0, 0]];
  const rectangle: Point[] = [
    [0, level],
    [width, level],
    [width, 0],
    [0, 0],
    [0, level],
  ];
  const finite = values.model === 'outcomes';
  return (
    <Plot
      x={x}
      y={y}
      className="bounds"
      label="The possibility of each chance, with the largest rectangle under it and its whole area"
      overlay={
        finite && (
          <Handle
            label="Possibility of model II, in the plot"
            term="posterior"
            vertical
            point={candidates[1]}
            value={values.rival}
            range={[0, 1]}
            step={0.01}
            onChange={(rival) => set({ rival })}
          />
        )
      }
    >
      {AXES}
      <Region lines={[area]} term="candidate" className="area" />
      <Curve lines={[rectangle]} term="probability" className="dashed" />
      {finite ? (
        <>
          <Dots points={candidates} term="posterior" className="large" />
          {candidates.map((point, i) => (
            <Label
              key={'I'.repeat(i + 1)}
              point={point}
              anchor={point[0] < 0.9 ? 'start' : 'end'}
              dx={point[0] < 0.9 ? 0.9 : -0.9}
              dy={i && point[1] < 0.8 ? -0.6 : 1.2}
              term="posterior"
              className="strong"
            >
              {'I'.repeat(i + 1)}
            </Label>
          ))}
        </>
      ) : (
        <Curve lines={[candidates]} term="posterior" className="bold" />
      )}
      <LabelRow
        labels={[
          { x: 0, term: 'probability', text: `rectangle ${showChance(supProduct)}` },
          { x: 1, term: 'candidate', text: `whole area ${showChance(choquet)}` },
        ]}
      />
    </Plot>
  );
}
