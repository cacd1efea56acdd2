import { pairs } from 'd3-array';
import type { ReactNode } from 'react';
import { clamp } from '../../numerics/interval.ts';
import type { Point } from '../../numerics/trace.ts';
import { significant } from '../../ui/format.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Curve, downTo, Label, Region, Rule } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { Result } from './compute.ts';
import { AXIS, THETAS } from './points.ts';

const REACH = 4;
// An infinite Δ is drawn as one that leaves the plot steeply.
const FAR = 20 * REACH;

/** Adds the points where the line crosses zero, so that each side can be shaded alone. */
const withCrossings = (points: Point[]): Point[] => [
  points[0],
  ...pairs(points).flatMap(([[x0, y0], end]): Point[] =>
    y0 * end[1] < 0 ? [[x0 + ((end[0] - x0) * y0) / (y0 - end[1]), 0], end] : [end],
  ),
];

const beyond = (most: number): string =>
  most > REACH ? `, off the chart to ${significant(most)}` : '';

export function Delta({ result }: { result: Result }): ReactNode {
  const { delta, regime, dMaxGToPosterior, dMaxPosteriorToG } = result;
  const line = withCrossings(delta.map((value, i) => [THETAS[i], clamp(value, -FAR, FAR)]));
  const side = (pick: typeof Math.max): Point[][] => [
    downTo(line.map(([x, y]) => [x, pick(y, 0)])),
  ];
  return (
    <Plot
      x={across(AXIS)}
      y={upward([-REACH, REACH])}
      className="delta"
      label="The imbalance Δ at each θ"
    >
      <YAxis ticks={[-REACH, 0, REACH]} title="imbalance Δ, in nats" />
      <XAxis ticks={5} title={<tspan className="symbol">θ</tspan>} />
      <Region lines={side(Math.max)} term="lost" className="deep" clip />
      <Region lines={side(Math.min)} term="created" className="deep" clip />
      <Rule y={0} />
      <Curve lines={[line]} clip />
      <Label point={[0, REACH]} dy={1.1} term="lost" className="strong">
        lost{beyond(dMaxGToPosterior)}
      </Label>
      <Label point={[0, -REACH]} dy={-0.5} term="created" className="strong">
        created{beyond(dMaxPosteriorToG)}
      </Label>
      {regime === 'conservation' && (
        <Label point={[AXIS[0], 0]} anchor="start" dx={0.3} dy={-0.6} className="strong">
          Δ = 0 everywhere
        </Label>
      )}
    </Plot>
  );
}
