import type { ReactNode } from 'react';
import { clamp } from '../../numerics/interval.ts';
import type { Point } from '../../numerics/trace.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Handle } from '../../ui/plot/Handle.tsx';
import { LabelRow } from '../../ui/plot/LabelRow.tsx';
import { Curve, downTo, Label, Region } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { ViewProps } from '../core/declaration.ts';
import { bellOver } from '../regression/shapes.ts';
import type { Result } from './compute.ts';
import { parameters, STEP, THETAS, type Values } from './parameters.ts';

const [x, y] = [across(THETAS), upward([0, 1])];
const PEAKS = [
  ['mean', 'prior'],
  ['best', 'evidence'],
] as const;
const TERMS = ['prior', 'posterior', 'evidence'] as const;

export function Curves({ values, result, set }: ViewProps<Values, Result>): ReactNode {
  const [prior, posterior, evidence] = TERMS.map((term) => bellOver(result[term], THETAS));
  const c = Math.exp(result.logC);
  return (
    <Plot
      x={x}
      y={y}
      className="curves"
      label="The prior and the evidence at those strengths, their product and the posterior"
      overlay={PEAKS.map(([name, term]) => (
        <Handle
          key={name}
          label={`${parameters[name].label}, in the plot`}
          term={term}
          point={[values[name], 1]}
          value={values[name]}
          range={[parameters[name].min, parameters[name].max]}
          step={STEP}
          onChange={(to) => set({ [name]: to })}
        />
      ))}
    >
      <YAxis ticks={[0, 1]} />
      <XAxis ticks={4} title={<tspan className="symbol">θ</tspan>} />
      <Region lines={[downTo(posterior)]} term="posterior" />
      <Curve
        lines={[posterior.map(([theta, height]): Point => [theta, c * height])]}
        term="product"
        className="thin dashed"
      />
      <Curve lines={[prior]} term="prior" />
      <Curve lines={[evidence]} term="evidence" />
      <Curve lines={[posterior]} term="posterior" className="bold" />
      <Curve
        lines={[result.cut.map((theta) => [clamp(theta, ...THETAS), values.alpha])]}
        term="posterior"
        className="bar"
      />
      <Label
        point={[result.posterior.mean, c]}
        dy={c > 0.8 ? 1.2 : -0.4}
        term="product"
        className="symbol"
      >
        c
      </Label>
      <LabelRow labels={TERMS.map((term) => ({ x: result[term].mean, term, text: term }))} />
    </Plot>
  );
}
