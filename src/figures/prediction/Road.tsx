import type { ReactNode } from 'react';
import { clamp } from '../../numerics/interval.ts';
import type { Point } from '../../numerics/trace.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Curve, Dots, Label, Region } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { PointHandle } from '../../ui/plot/PointHandle.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import { ray, wedge } from '../regression/shapes.ts';
import { CARS } from '../regression/stopping-distances.ts';
import type { Stopping } from './cars.ts';
import { FARTHEST, FASTEST, parameters, type Values } from './parameters.ts';

const [x, y] = [across([0, FASTEST]), upward([0, FARTHEST])];

const FIXED = (
  <>
    <YAxis ticks={[0, 50, 100]} title="feet to stop" />
    <XAxis ticks={3} title="miles an hour" />
    <Dots points={CARS} term="product" className="faint" />
  </>
);

interface RoadProps {
  values: Values;
  stopping: Stopping;
  set(change: Partial<Values>): void;
}

export function Road({ values, stopping, set }: RoadProps): ReactNode {
  const { speed, distance } = values;
  const { mode, cut, band, decision } = stopping;
  const here = (height: number): Point => [speed, clamp(height, 0, FARTHEST)];
  const aside =
    speed > FASTEST / 2
      ? ({ anchor: 'end', dx: -0.6 } as const)
      : ({ anchor: 'start', dx: 0.6 } as const);
  const outline = [wedge(cut, FASTEST)];
  return (
    <Plot
      x={x}
      y={y}
      className="road"
      label="Fifty cars, the band of lines that the cut allows, and the event at a new speed"
      overlay={
        <PointHandle
          label="New speed, and the distance that it may exceed"
          term="event"
          point={[speed, distance]}
          step={[0.5, 1]}
          ranges={[[parameters.speed.min, FASTEST], y.domain]}
          onChange={(to) => set({ speed: to[0], distance: to[1] })}
        />
      }
    >
      {FIXED}
      <Region lines={outline} term="posterior" className="deep" clip />
      <Curve lines={[ray(mode, FASTEST)]} term="posterior" className="thin" clip />
      <Label point={[6, 6 * mode]} anchor="end" dy={-1.1} term="posterior" className="strong">
        band
      </Label>
      <Curve
        lines={[[here(distance), here(FARTHEST)]]}
        term="event"
        className={decision ? 'thin dotted' : 'bold'}
      />
      <Curve lines={[band.map(here)]} term="posterior" className="bar" />
      {decision ? (
        <>
          <Dots points={[here(decision.road)]} term="candidate" className="large" />
          <Label
            point={here(decision.road)}
            {...aside}
            dy={-0.3}
            term="candidate"
            className="strong"
          >
            leave this much
          </Label>
        </>
      ) : (
        <Label point={here(FARTHEST)} {...aside} dy={1} term="event" className="strong">
          over {distance} ft
        </Label>
      )}
    </Plot>
  );
}
