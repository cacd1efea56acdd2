import { range, tickStep, ticks } from 'd3-array';
import type { ReactNode } from 'react';
import { clamp } from '../../numerics/interval.ts';
import type { Point } from '../../numerics/trace.ts';
import { gaussianCut } from '../../possibility/regression.ts';
import { roundTo } from '../../ui/format.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Handle } from '../../ui/plot/Handle.tsx';
import { Curve, Dots, Label, Region } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import type { Scale } from '../../ui/plot/scale.ts';
import type { ViewProps } from '../core/declaration.ts';
import type { Result } from './compute.ts';
import { parameters, type Values } from './parameters.ts';
import { ray, wedge } from './shapes.ts';
import { curveAt } from './truth.ts';

const FAN = [0.1, 0.3, 0.5, 0.7, 0.9];
// Where the truth has its handle: beyond the last point.
const GRIP = 2.75;
const TRUTH_XS = range(31).map((i) => i / 10);

export function Scatter(props: ViewProps<Values, Result> & Record<'x' | 'y', Scale>): ReactNode {
  const { x, y, values, result, set } = props;
  const { source, slope, bend } = values;
  const { points, posterior, cut } = result;
  const end = x.domain[1];
  const step = tickStep(...y.domain, 150);
  const truth: Point = [GRIP, clamp(curveAt(values, GRIP), ...y.domain)];
  const [simulated, cars] = [source === 'simulated', source === 'cars'];

  // Moving a simulated point makes them all the reader's own.
  const move = (index: number, height: number): void =>
    set({
      source: 'own',
      points: points.map(([px, py], i) => [px, i === index ? height : roundTo(py, 0.001)]),
    });

  return (
    <Plot
      x={x}
      y={y}
      className="scatter"
      label="The points, and the fan of lines that the posterior allows"
      overlay={
        <>
          {range(cars ? 0 : points.length).map((i) => (
            <Handle
              key={i}
              label={`Height of point ${i + 1}`}
              term="evidence"
              vertical
              point={[points[i][0], clamp(points[i][1], ...y.domain)]}
              value={roundTo(points[i][1], 0.001)}
              range={y.domain}
              step={step}
              onChange={(to) => move(i, to)}
            />
          ))}
          {simulated && (
            <Handle
              label="Truth’s bend, in the plot"
              vertical
              point={truth}
              value={bend}
              range={[parameters.bend.min, parameters.bend.max]}
              step={0.01}
              valueAt={([, height]) => (height - slope * GRIP) / GRIP ** 2}
              onChange={(to) => set({ bend: to })}
            />
          )}
        </>
      }
    >
      <YAxis ticks={4} title={cars ? 'feet to stop' : <tspan className="symbol">y</tspan>} />
      <XAxis
        ticks={ticks(0, end, 3).filter((tick) => tick < 0.9 * end)}
        title={cars ? 'miles an hour' : <tspan className="symbol">x</tspan>}
      />
      {FAN.map((level) => (
        <Region
          key={level}
          lines={[wedge(gaussianCut(posterior, level), end)]}
          term="posterior"
          className="fan"
          clip
        />
      ))}
      <Curve lines={[wedge(cut, end)]} term="posterior" className="thin" clip />
      <Curve lines={[ray(posterior.mean, end)]} term="posterior" className="bold" clip />
      {simulated && (
        <>
          <Curve
            lines={[TRUTH_XS.map((at) => [at, curveAt(values, at)])]}
            className="thin dashed"
            clip
          />
          <Label point={truth} anchor="end" dx={-1} dy={-0.4} className="strong">
            truth
          </Label>
        </>
      )}
      <Dots
        points={points.filter(([, height]) => height === clamp(height, ...y.domain))}
        term="evidence"
      />
    </Plot>
  );
}
