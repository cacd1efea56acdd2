import type { ReactNode } from 'react';
import { clamp } from '../../numerics/interval.ts';
import type { Point } from '../../numerics/trace.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Handle } from '../../ui/plot/Handle.tsx';
import { LabelRow } from '../../ui/plot/LabelRow.tsx';
import { Curve, Dots, Label, Rule } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import { useSteady } from '../../ui/useSteady.ts';
import type { ViewProps } from '../core/declaration.ts';
import type { Result } from './compute.ts';
import { DIFFERENCE, parameters, type Values } from './parameters.ts';
import { DIFFERENCES, routesOf } from './routes.ts';

const endOf = (route: Point[]): Point => route[route.length - 1];

/** Log-odds against loss difference: a route in two legs, and a direct one that it should meet. */
export function Plane({ values, result, set, held }: ViewProps<Values, Result>): ReactNode {
  const { first, second } = values;
  const { guides, legs, direct, borrowed, starts } = routesOf(values, result.logOdds);
  const levels = [
    ...starts.map(([level]) => level),
    ...[...legs, direct, ...borrowed].flat().map(([, y]) => y),
  ];
  const top = useSteady(Math.ceil(Math.max(0.1, ...levels) + 0.2), held);
  const bottom = useSteady(Math.floor(Math.min(-0.1, ...levels) - 0.2), held);
  const shown = ([x, y]: Point): Point => [x, clamp(y, bottom, top)];
  const [turn, end, target] = [...legs, direct].map(endOf).map(shown);
  // Names that would overprint are given in one label.
  const near = (a: number, b: number): boolean => Math.abs(a - b) < (top - bottom) / 9;
  const named = starts.filter(([level], i) => starts.findIndex(([at]) => near(at, level)) === i);

  const handle = (name: 'first' | 'second', point: Point, from: number): ReactNode => (
    <Handle
      label={`${parameters[name].label} in loss`}
      term="posterior"
      point={point}
      value={values[name]}
      range={[DIFFERENCE.min, DIFFERENCE.max]}
      step={DIFFERENCE.step}
      valueAt={([x]) => x - from}
      onChange={(to) => set({ [name]: to })}
    />
  );

  return (
    <Plot
      x={across(DIFFERENCES)}
      y={upward([bottom, top])}
      className="argument"
      label={`Log-odds against the difference in loss. The two routes ${result.holds ? 'meet' : 'end apart'}`}
      overlay={
        <>
          {handle('first', turn, 0)}
          {handle('second', end, first)}
        </>
      }
    >
      <YAxis ticks={Math.min(3, top - bottom)} />
      <XAxis ticks={4} title="log-odds, against loss difference Δ" />
      <Rule x={0} className="faint" />
      <Rule x={first} className="dotted" />
      <Rule x={first + second} className="dotted" />
      <Curve lines={guides} term="prior" className="thin faint" clip />
      <Curve lines={borrowed} term="posterior" className="dotted" clip />
      <Curve lines={legs} term="posterior" className="bold" clip />
      <Curve lines={[direct]} term="candidate" className="bold dashed" clip />
      {!result.holds && <Curve lines={[[end, target]]} term="created" className="bar" />}
      <Dots points={starts.map(([level]) => shown([0, level]))} term="prior" className="large" />
      <Dots points={borrowed.map((path) => shown(path[1]))} term="posterior" className="large" />
      <Dots points={[target]} term="candidate" className="large" />
      {named.map(([level, name]) => (
        <Label key={name} point={shown([0, level])} anchor="end" dx={-0.6} term="prior">
          {starts.flatMap(([at, each]) => (near(at, level) ? each : [])).join(' ')}
        </Label>
      ))}
      <LabelRow
        labels={[
          { x: first, text: 'Δ₁' },
          { x: first + second, text: 'Δ₁ + Δ₂' },
        ]}
      />
    </Plot>
  );
}
