import { type ReactNode, useMemo } from 'react';
import { plateauAt, plateauOutline } from '../../possibility/plateau.ts';
import { significant } from '../../ui/format.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Handle } from '../../ui/plot/Handle.tsx';
import { LabelRow } from '../../ui/plot/LabelRow.tsx';
import { Curve, Label, Region, Segment } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { ViewProps } from '../core/declaration.ts';
import { TrapezoidHandles } from '../shared/TrapezoidHandles.tsx';
import { type Result, UNIT } from './compute.ts';
import { Gauges } from './Gauges.tsx';
import type { Values } from './parameters.ts';
import { shading } from './shading.ts';

/** The event A, under the axis. */
function EventStrip({ values: { event }, result, set }: ViewProps<Values, Result>): ReactNode {
  const { possibility, necessity } = result.event;
  const onLeft = event > 0.5;
  return (
    <Plot
      x={across(UNIT)}
      y={upward([-1, 1])}
      className="strip"
      label="The event A, with its necessity and possibility"
      overlay={
        <Handle
          label="Edge of the event A"
          term="event"
          point={[event, 0]}
          value={event}
          range={UNIT}
          step={0.01}
          onChange={(to) => set({ event: to })}
        />
      }
    >
      <Segment from={[0, 0]} to={[event, 0]} term="event" className="bar" />
      <Label point={[0, 0]} anchor="end" dx={-0.9} term="event" className="symbol">
        A
      </Label>
      <Label
        point={[event, 0]}
        anchor={onLeft ? 'end' : 'start'}
        dx={onLeft ? -0.7 : 1.1}
        dy={onLeft ? 1.45 : 0.35}
        term="event"
      >
        N = {significant(necessity, 2)}, Π = {significant(possibility, 2)}
      </Label>
    </Plot>
  );
}

export function View(props: ViewProps<Values, Result>): ReactNode {
  const { values, result, set } = props;
  const { plateau, earlier, change, event } = result;
  const before = useMemo(() => [plateauOutline(earlier.plateau, UNIT)], [earlier]);
  const [from, to] = [plateau, earlier.plateau].map(
    (each) => [change.at, plateauAt(each, change.at)] as const,
  );
  return (
    <>
      <Plot
        x={across(UNIT)}
        y={upward(UNIT)}
        className="plateau"
        label="The possibility of each state, with the chosen width shaded"
        overlay={
          <TrapezoidHandles
            trapezoid={plateau}
            of="π"
            term="posterior"
            onChange={({ a, b, delta }) => set({ top: [a, b], delta })}
          />
        }
      >
        <YAxis ticks={[0, 0.5, 1]} />
        <XAxis ticks={5} />
        <Region lines={[shading(result, values.measure)]} term="posterior" className="deep" />
        <Curve lines={before} term="prior" className="thin" />
        <Segment from={from} to={to} className="dashed distance" />
        <Curve lines={[plateauOutline(plateau, UNIT)]} term="posterior" className="bold" />
        <Segment
          from={[values.event, event.necessity]}
          to={[values.event, event.possibility]}
          term="event"
          className="bar"
        />

        <LabelRow
          labels={[
            { x: (plateau.a + plateau.b) / 2, text: 'π', term: 'posterior' },
            { x: earlier.plateau.b, text: 'earlier', term: 'prior' },
            { x: change.at, text: `d = ${significant(change.distance, 2)}` },
          ]}
        />
      </Plot>
      <EventStrip {...props} />
      <Gauges {...props} />
    </>
  );
}
