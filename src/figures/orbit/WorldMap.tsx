import { groups } from 'd3-array';
import { memo, type ReactNode, useMemo } from 'react';
import type { Point } from '../../numerics/trace.ts';
import { STATIONS } from '../../orbit/stations.ts';
import { Curve, Dots, Label, Region } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { Experiment } from './experiment.ts';
import land from './land.computed.ts';
import { onMap, WEST } from './map-frame.ts';
import { HOURS } from './parameters.ts';

const x = across([WEST, WEST + 360]);
const SITES = STATIONS.map(({ longitude, latitude }): Point => [onMap(longitude), latitude]);
/** In hours: about one orbit. */
const TRAIL = 1.6;

/** Breaks a line where it leaves one side of the map for the other. */
function unwrapped(points: readonly Point[]): Point[][] {
  const lines: Point[][] = [];
  points.forEach((point, i) => {
    if (i === 0 || Math.abs(point[0] - points[i - 1][0]) > 180) lines.push([]);
    lines[lines.length - 1].push(point);
  });
  return lines;
}

const Land = memo(() => <Region lines={land} className="land" clip />);

const Stations = memo(() => (
  <>
    <Dots points={SITES} className="large" />
    {STATIONS.map(({ name }, i) => (
      <Label key={name} point={[SITES[i][0], -22]} dy={1.15}>
        {name}
      </Label>
    ))}
  </>
));

interface WorldMapProps {
  experiment: Experiment;
  hour: number;
  /** How many moments have passed. */
  elapsed: number;
}

export function WorldMap({ experiment, hour, elapsed }: WorldMapProps): ReactNode {
  const { groundTrack, moments, settings } = experiment;
  const stepAt = (time: number): number => Math.max(0, ((groundTrack.length - 1) * time) / HOURS);
  const trail = groundTrack.slice(Math.round(stepAt(hour - TRAIL)), Math.round(stepAt(hour)) + 1);
  const passes = useMemo(
    () =>
      groups(moments.slice(0, elapsed), ({ pass }) => pass).flatMap(([, own]) =>
        unwrapped(own.map(({ ground }) => ground)),
      ),
    [moments, elapsed],
  );
  const top = settings.inclination > 60 ? 90 : 68;
  return (
    <Plot
      x={x}
      y={upward([-top, top])}
      className="map"
      label="A map of the three stations, the passes over them so far, and the satellite’s last orbit"
    >
      <Land />
      <Curve lines={passes} term="evidence" className="thin faint" />
      <Curve lines={unwrapped(trail)} className="thin" />
      <Stations />
      <Dots points={trail.slice(-1)} className="satellite" />
      <Label point={[WEST, top]} anchor="start" dy={-0.5} className="strong">
        Ground track and <tspan data-term="evidence">passes</tspan>
      </Label>
    </Plot>
  );
}
