import { ticks } from 'd3-array';
import type { ReactNode } from 'react';
import type { Point } from '../../numerics/trace.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { LabelRow } from '../../ui/plot/LabelRow.tsx';
import { Curve, Label, Region, Rule } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { ViewProps } from '../core/declaration.ts';
import type { Row } from '../core/parameters.ts';
import { decimals } from '../shared/decimals.ts';
import { TrapezoidHandles } from '../shared/TrapezoidHandles.tsx';
import { Brackets } from './Brackets.tsx';
import { type Result, UNIT } from './compute.ts';
import type { Values } from './parameters.ts';
import { PAYOFFS } from './payoffs.ts';
import { shading } from './shading.ts';

const XS = ticks(0, 1, 100);

const outlineOf = ([a, b, delta]: Row): Point[] => [
  [a - delta, 0],
  [a, 1],
  [b, 1],
  [b + delta, 0],
];

export function View({ values, result, set }: ViewProps<Values, Result>): ReactNode {
  const { step, observations, f, width, truth } = values;
  const now = result.steps[step];
  const earlier = result.steps.slice(1, step).flatMap((row) => (row ? [row.outline] : []));
  const observation = step > 0 ? observations[step - 1] : undefined;
  const payoff = PAYOFFS[f].at;
  const top = now?.outline.filter(([, height]) => height === 1) ?? [];

  return (
    <>
      <Plot
        x={across(UNIT)}
        y={upward(UNIT)}
        className="trapezoids"
        label="The possibility of each state x, and the payoff f"
        overlay={
          observation && (
            <TrapezoidHandles
              trapezoid={{ a: observation[0], b: observation[1], delta: observation[2] }}
              of={`observation ${step}`}
              term="evidence"
              onChange={({ a, b, delta }) =>
                set({ observations: observations.with(step - 1, [a, b, delta]) })
              }
            />
          )
        }
      >
        <YAxis ticks={[0, 0.5, 1]} />
        <XAxis
          ticks={5}
          title={
            truth < 0.75 && (
              <>
                state <tspan className="symbol">x</tspan>
              </>
            )
          }
        />
        <Curve lines={[XS.map((x) => [x, payoff(x)])]} term="payoff" className="thin" />
        <Label
          point={[0.88, payoff(0.88)]}
          dx={f === 'hump' || f === 'wave' ? 0.8 : -0.8}
          dy={-0.4}
          term="payoff"
          className="symbol"
        >
          f
        </Label>
        <Curve lines={earlier} term="prior" className="thin" />
        {now && <Region lines={[shading(now, step, width)]} term="posterior" className="deep" />}
        {observation && (
          <Curve lines={[outlineOf(observation)]} term="evidence" className="dashed" clip />
        )}
        {now && <Curve lines={[now.outline]} term="posterior" className="bold" />}
        {now && now.widths[width] !== null && (
          <Label point={[1, 0.38]} anchor="end" term="posterior">
            shaded: width {decimals(now.widths[width])}
          </Label>
        )}
        <Rule x={truth} className="dotted" />
        <Label point={[truth, 0]} dy={2.6} className="symbol">
          x*
        </Label>
        <LabelRow
          labels={[
            ...(earlier.length > 0
              ? [{ x: earlier[0][0][0], text: 'earlier', term: 'prior' as const }]
              : []),
            now
              ? { x: (top[0][0] + top[1][0]) / 2, text: `π at step ${step}`, term: 'posterior' }
              : { x: 0.5, text: 'total conflict' },
            ...(observation
              ? [{ x: observation[1], text: 'observation', term: 'evidence' as const }]
              : []),
          ]}
        />
      </Plot>
      <Brackets result={result} step={step} />
    </>
  );
}
