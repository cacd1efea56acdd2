import { range } from 'd3-array';
import type { ReactNode } from 'react';
import type { Point } from '../../numerics/trace.ts';
import { roundTo } from '../../ui/format.ts';
import { Handle } from '../../ui/plot/Handle.tsx';
import { Label, Region, Segment } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { ViewProps } from '../core/declaration.ts';
import type { Result } from './compute.ts';
import { LEAN, parameters, type Values } from './parameters.ts';

/** A belief of 1 is this thick. */
const THICK = 0.11;
/** A fork's handle travels this far. */
const RAIL = 0.24;
const ROOT: Point = [0, 0.5];
const FORKS: Point[] = [
  [0.38, 0.75],
  [0.38, 0.25],
];
const LEAF_X = 0.76;
const WEATHER = ['rain', 'dry'];
const ARRIVAL = ['late', 'on time'];

const leafOf = (weather: number, arrival: number): Point => [
  LEAF_X,
  FORKS[weather][1] + (arrival ? -0.125 : 0.125),
];

function ribbon([x0, y0]: Point, [x1, y1]: Point, belief: number): Point[] {
  const edge = (side: number): Point[] =>
    range(17).map((i) => [
      x0 + ((x1 - x0) * i) / 16,
      y0 + ((y1 - y0) * (1 - Math.cos((Math.PI * i) / 16))) / 2 + (side * belief * THICK) / 2,
    ]);
  return [...edge(1), ...edge(-1).reverse()];
}

export const short = (belief: number): number => roundTo(belief, 0.01);

/** Each branch is as thick as the belief in the whole path to its tip. */
export function Tree({ values, result, set }: ViewProps<Values, Result>): ReactNode {
  const { first, given, joint } = result;
  const rails = [
    ['rain', ROOT],
    ['wet', FORKS[0]],
    ['dry', FORKS[1]],
  ] as const;
  const handles = rails.map(([name, [x, y]]) => (
    <Handle
      key={name}
      label={parameters[name].label}
      vertical
      point={[x, y + (values[name] - 0.5) * RAIL]}
      value={values[name]}
      range={[LEAN.min, LEAN.max]}
      step={LEAN.step}
      valueAt={([, to]) => (to - y) / RAIL + 0.5}
      onChange={(to) => set({ [name]: to })}
    />
  ));
  return (
    <Plot
      x={across([0, 1])}
      y={upward([0, 1])}
      className="tree"
      label="A tree of beliefs: rain or dry, and then late or on time"
      overlay={handles}
    >
      <Region
        lines={FORKS.map((fork, i) => ribbon(ROOT, fork, first[i]))}
        term="prior"
        className="deep"
      />
      {(['event', 'posterior'] as const).map((term, j) => (
        <g key={term}>
          <Region
            lines={FORKS.map((fork, i) => ribbon(fork, leafOf(i, j), joint[i][j]))}
            term={term}
            className="deep"
          />
          {WEATHER.map((weather, i) => (
            <g key={weather} data-term={term}>
              <Label
                point={[LEAF_X, leafOf(i, j)[1] + (joint[i][j] * THICK) / 2]}
                anchor="end"
                dx={-0.3}
                dy={-0.3}
              >
                {values.and === 'product' ? '×' : 'min'} {short(given[i][j])}
              </Label>
              <Label point={leafOf(i, j)} anchor="start" dx={0.4} dy={-0.2}>
                {ARRIVAL[j]}
              </Label>
              <Label point={leafOf(i, j)} anchor="start" dx={0.4} dy={1} className="strong">
                {short(joint[i][j])}
              </Label>
            </g>
          ))}
        </g>
      ))}
      {rails.map(([name, [x, y]]) => (
        <Segment key={name} from={[x, y - RAIL / 2]} to={[x, y + RAIL / 2]} />
      ))}
      {WEATHER.map((weather, i) => (
        <Label
          key={weather}
          point={[FORKS[i][0], FORKS[i][1] + (i ? -0.1 : 0.1)]}
          anchor="end"
          dx={-1.1}
          term="prior"
          className="strong"
        >
          {weather} {short(first[i])}
        </Label>
      ))}
    </Plot>
  );
}
