import type { ReactNode } from 'react';
import type { Interval } from '../../numerics/interval.ts';
import { Handle } from '../../ui/plot/Handle.tsx';
import { LabelRow } from '../../ui/plot/LabelRow.tsx';
import { Curve, Dots, Region } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import { Still } from '../../ui/Still.tsx';
import type { ViewProps } from '../core/declaration.ts';
import type { Moment, Result } from './compute.ts';
import { LEG, STEPS } from './flight.ts';
import { AXIS, shadingOf, spellsOf } from './lines.ts';
import { parameters, type Values } from './parameters.ts';

const NORTH: Interval = [-10, 10];

/** The plane from above: the route that the reader steers, its readings and the track. */
export function Route({
  values: { route, seed },
  result,
  set,
}: ViewProps<Values, Result>): ReactNode {
  const { moments, handovers } = result;
  const track = (filter: Moment['filter']) =>
    spellsOf(moments, filter).map((spell) => spell.map(({ estimate }) => estimate));
  const handles = route.map((north, i) => ({ north, i, step: i * LEG }));
  return (
    <Plot
      x={across(AXIS)}
      y={upward(NORTH)}
      className="route"
      label="The target’s readings and its track, flying east, shaded where the ESPF is in charge"
      overlay={
        <Still on={[route, set]}>
          {handles.map(({ north, i, step }) => (
            <Handle
              key={step}
              label={`Waypoint at step ${step}`}
              point={[step, north]}
              value={north}
              range={[parameters.route.min, parameters.route.max]}
              step={0.25}
              vertical
              onChange={(value) => set({ route: route.with(i, value) })}
            />
          ))}
        </Still>
      }
    >
      <Region lines={shadingOf(moments, NORTH)} term="posterior" />
      <Still on={[route, seed]}>
        <Curve lines={[handles.map(({ step, north }) => [step, north])]} className="thin faint" />
        <Dots points={moments.map(({ reading }) => reading)} term="evidence" className="readings" />
      </Still>
      <Curve lines={track('ukf')} term="probability" />
      <Curve lines={track('espf')} term="posterior" className="bold" />
      <Dots
        points={moments.filter(({ reopened }) => reopened).map(({ estimate }) => estimate)}
        term="posterior"
        className="large"
      />
      <LabelRow
        labels={[
          {
            x: moments.find(({ filter }) => filter === 'ukf')?.step ?? 0,
            text: 'UKF',
            term: 'probability',
          },
          { x: (handovers[0] ?? -4) + 4, text: 'ESPF, shaded', term: 'posterior' },
          { x: STEPS, text: 'readings', term: 'evidence' },
        ]}
      />
    </Plot>
  );
}
