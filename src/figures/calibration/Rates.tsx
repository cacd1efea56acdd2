import type { ReactNode } from 'react';
import type { Point } from '../../numerics/trace.ts';
import { percent } from '../../ui/format.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Handle } from '../../ui/plot/Handle.tsx';
import { Curve, Dots, Label, Region, Rule } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { ViewProps } from '../core/declaration.ts';
import type { OfTheta } from './compute.ts';
import { ALPHAS, type Values } from './parameters.ts';

const [x, y] = [across([0, 1]), upward([0, 1])];
const DIAGONAL: Point[] = [
  [0, 1],
  [1, 0],
];

const FIXED = (
  <>
    <YAxis ticks={[0, 0.5, 1]} format={percent} title="how often θ is in the cut" />
    <XAxis
      ticks={[0, 0.5, 1]}
      title={
        <>
          level <tspan className="symbol">α</tspan>
        </>
      }
    />
    <Region lines={[[...DIAGONAL, [0, 0]]]} term="product" />
    <Curve lines={[DIAGONAL]} term="product" className="thin dashed" />
  </>
);

/** Where a curve crosses the other diagonal, along which there is room to name it. */
const waistOf = (curve: Point[]): Point => {
  const [alpha] = curve.find(([level, share]) => share <= level) ?? [1];
  return [alpha, alpha];
};

export function Rates({ values: { alpha }, result, set }: ViewProps<Values, OfTheta>): ReactNode {
  const { raw, validified } = result;
  const [rawAt, validAt] = [raw, validified].map(({ curve }) => waistOf(curve));
  const rawAbove = rawAt[0] > validAt[0];
  const beside = ([at]: Point, above: boolean) => {
    const place = Math.min(0.75, Math.max(0.06, at));
    const rightward = above || at < 0.2;
    return {
      point: [place, place] as const,
      anchor: rightward ? ('start' as const) : ('end' as const),
      dx: rightward ? 0.5 : -0.5,
      dy: rightward ? -0.4 : 1,
    };
  };
  return (
    <Plot
      x={x}
      y={y}
      className="rates"
      label="The coverage of the raw and the validified cut at each level, against 1 − α"
      overlay={
        <Handle
          label="Level α, in the plot"
          term="posterior"
          point={[alpha, 0]}
          value={alpha}
          range={[ALPHAS.min, ALPHAS.max]}
          step={ALPHAS.step}
          onChange={(to) => set({ alpha: to })}
        />
      }
    >
      {FIXED}
      <Rule x={alpha} className="dotted" />
      <Curve lines={[validified.curve]} term="candidate" />
      <Curve lines={[raw.curve]} term="posterior" className="bold" />
      <Dots points={[[alpha, validified.coverage]]} term="candidate" className="large" />
      <Dots points={[[alpha, raw.coverage]]} term="posterior" className="large" />
      <Label {...beside(rawAt, rawAbove)} term="posterior" className="strong">
        raw
      </Label>
      <Label {...beside(validAt, !rawAbove)} term="candidate" className="strong">
        validified
      </Label>
      <Label point={[0.68, 0]} anchor="end" dy={-0.5} term="product">
        below 1 − α
      </Label>
    </Plot>
  );
}
