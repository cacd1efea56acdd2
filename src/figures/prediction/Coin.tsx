import type { ReactNode } from 'react';
import type { Point } from '../../numerics/trace.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Handle } from '../../ui/plot/Handle.tsx';
import { LabelRow } from '../../ui/plot/LabelRow.tsx';
import { Curve, downTo, Label, Region, Rule } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { ViewProps } from '../core/declaration.ts';
import type { Result } from './compute.ts';
import { parameters, type Values } from './parameters.ts';

const [x, y] = [across([0, 1]), upward([0, 1])];

/** A coin's θ is itself the chance of heads, so the paper's product is θ times the posterior. */
export function Coin({ values, result, set }: ViewProps<Values, Result>): ReactNode {
  const { candidates, supProduct, atMode } = result.chances;
  const tosses = values.heads + values.tails;
  const most = Math.min(tosses, parameters.heads.max);
  const onLeft = atMode > 0.5;
  return (
    <Plot
      x={x}
      y={y}
      className="bounds"
      label="The posterior for the chance of heads, and its product with that chance"
      overlay={
        <Handle
          label={`Heads among the ${tosses} tosses`}
          term="posterior"
          point={[atMode, 1]}
          value={values.heads}
          range={[tosses - most, most]}
          step={1}
          valueAt={([share]) => share * tosses}
          onChange={(heads) => set({ heads, tails: tosses - heads })}
        />
      }
    >
      <YAxis ticks={[0, 1]} />
      <XAxis ticks={[0, 0.5, 1]} title="θ, the chance of heads" />
      <Region lines={[downTo(candidates)]} term="posterior" />
      <Curve lines={[candidates]} term="posterior" className="bold" />
      <Curve
        lines={[candidates.map(([theta, height]): Point => [theta, theta * height])]}
        term="probability"
        className="thin dashed"
      />
      <Rule y={supProduct} term="probability" className="dotted" />
      <Label
        point={[onLeft ? 0 : 1, supProduct]}
        anchor={onLeft ? 'start' : 'end'}
        dy={onLeft ? 1.1 : -0.4}
        term="probability"
      >
        peak of θ × posterior
      </Label>
      <LabelRow labels={[{ x: atMode, term: 'posterior', text: 'posterior' }]} />
    </Plot>
  );
}
