// A prior on three points, and two routes from it whose ends are compared. Three plots share the
// columns: what is fed in, the upper route, and the lower one.
import type { ReactNode } from 'react';
import type { Point } from '../../numerics/trace.ts';
import type { Heights } from '../../possibility/fusion.ts';
import { Curve, Label, Segment } from '../../ui/plot/marks.tsx';
import { Plot, useScales } from '../../ui/plot/Plot.tsx';
import { across, at, type Scale, upward } from '../../ui/plot/scale.ts';
import { Still } from '../../ui/Still.tsx';
import type { Term } from '../../ui/terms.ts';
import { BarHandles, BarNumbers, Bars, UnderBars } from './Bars.tsx';

// A column is three bars and then a gap of two, for the arrow to the next.
const SLOTS = 5;
const BAR = 0.72;
const MARGIN = 0.6;
const LEVEL = 0.42;
const Y = upward([0, 1]);

const offsetOf = (column: number): number => SLOTS * column;
const scaleFor = (columns: number): Scale => across([-MARGIN, offsetOf(columns - 1) + 2 + MARGIN]);

/** What is fed in stands over the arrow into its column. */
export const feedOffsetOf = (column: number): number => offsetOf(column) - SLOTS / 2;

/** A belief on the way. A height that cannot be known is null. */
export interface Stop {
  column: number;
  heights: readonly (number | null)[];
  /** Over the arrow that leads here. */
  step: string;
  /** Before the step, where there is room. */
  verb?: string;
  /** Under that arrow. */
  aside?: string;
  unlifted?: Heights;
}

const levelsOn = (heights: readonly (number | null)[], column: number, half: number): Point[][] =>
  heights.map((height, i) =>
    [-half, half].map((side) => [offsetOf(column) + i + side, Number(height)]),
  );

const Floor = ({ offset }: { offset: number }): ReactNode => (
  <Segment from={[offset - 0.5, 0]} to={[offset + 2.5, 0]} />
);

function Arrow({ from, to }: { from: number; to: number }): ReactNode {
  const { x, y } = useScales();
  return (
    <g className="arrow">
      <Segment from={[from, LEVEL]} to={[to, LEVEL]} />
      {/* biome-ignore lint/a11y/noSvgWithoutTitle: it lies inside the plot's labelled image. */}
      <svg x={at(x, to)} y={at(y, LEVEL)}>
        <path d="M-6 -4L0 0L-6 4" />
      </svg>
    </g>
  );
}

function Stops(props: { stops: Stop[]; start: number; term: Term }): ReactNode {
  const { stops, start, term } = props;
  return stops.map((stop, i) => {
    const { column, heights, step, verb, aside, unlifted } = stop;
    const offset = offsetOf(column);
    const behind = offsetOf(stops[i - 1]?.column ?? 0) + 2 + MARGIN;
    const middle: Point = [(behind + offset - MARGIN) / 2, LEVEL];
    return (
      <Still key={column} on={[stop, i, start, behind, term]}>
        <Still on={[i, start, behind, offset]}>
          <Arrow from={i === 0 ? start : behind} to={offset - MARGIN} />
        </Still>
        <Label point={middle} dy={-0.6} term="evidence" className="strong">
          {verb && <tspan className="verb">{`${verb} `}</tspan>}
          {step}
        </Label>
        {aside && (
          <Label point={middle} dy={1.4} term="product" className="aside">
            {aside}
          </Label>
        )}
        <Floor offset={offset} />
        <Bars heights={heights.map(Number)} offset={offset} width={BAR} term={term} />
        {unlifted && (
          <Curve lines={levelsOn(unlifted, column, BAR / 2)} term="product" className="unlifted" />
        )}
        <BarNumbers heights={heights} offset={offset} term={term} />
      </Still>
    );
  });
}

export function Feed(props: { column: number; heights: Heights; name: string }): ReactNode {
  const { column, heights, name } = props;
  const [, top] = useScales().y.domain;
  const offset = feedOffsetOf(column);
  return (
    <Still on={[props, top]}>
      <Floor offset={offset} />
      <Bars heights={heights} offset={offset} width={BAR} term="evidence" />
      <BarNumbers heights={heights} offset={offset} term="evidence" />
      <Label point={[offset + 1, top]} dy={-1.05} term="evidence" className="strong">
        {name}
      </Label>
    </Still>
  );
}

interface RoutesProps {
  columns: number;
  /** Of the three points. */
  names: readonly string[];
  prior: Heights;
  onPrior(prior: number[]): void;
  /** `Feed`s, with their handles, on an axis from 0 to `top`. */
  feeds: { label: string; top: number; marks: ReactNode; handles: ReactNode };
  upper: Stop[];
  lower: Stop[];
  lowerName: string;
  /** How the two ends compare at each point. Any sign but "=" stands out. */
  signs: readonly string[];
}

export function Routes(props: RoutesProps): ReactNode {
  const { columns, names, prior, onPrior, feeds, upper, lower, lowerName, signs } = props;
  const x = scaleFor(columns);
  const end = upper.at(-1);
  const namesUnder = (column: number): ReactNode => (
    <UnderBars offset={offsetOf(column)} dy={2.5}>
      {names}
    </UnderBars>
  );
  return (
    <div className="routes" data-columns={columns}>
      <Plot
        x={x}
        y={upward([0, feeds.top])}
        className="feeds"
        label={feeds.label}
        overlay={feeds.handles}
      >
        {feeds.marks}
      </Plot>
      <Plot
        x={x}
        y={Y}
        className="route"
        label="The prior, and the belief after each step of the first route"
        overlay={
          <Still on={[prior, onPrior]}>
            <BarHandles
              heights={prior}
              term="prior"
              label={(i) => `Prior at ${names[i]}`}
              onChange={onPrior}
            />
          </Still>
        }
      >
        <Still on={prior}>
          <Label point={[0, 1]} dy={-1.05} term="prior" className="strong">
            prior
          </Label>
          <Floor offset={0} />
          <Bars heights={prior} width={BAR} term="prior" />
          <BarNumbers heights={prior} term="prior" />
          {namesUnder(0)}
        </Still>
        <Stops stops={upper} start={2 + MARGIN} term="posterior" />
      </Plot>
      <Plot
        x={x}
        y={Y}
        className="route"
        label={`The second route: ${lowerName}. The two ${signs.every((sign) => sign === '=') ? 'end alike' : 'end apart'}`}
      >
        {end && (
          <>
            <g className="arrow">
              <Segment from={[1, 0.95]} to={[1, LEVEL]} />
            </g>
            <Label point={[-MARGIN, 0]} anchor="start" dy={1.3} term="candidate" className="strong">
              {lowerName}
            </Label>
            <Stops stops={lower} start={1} term="candidate" />
            <Curve lines={levelsOn(end.heights, end.column, 0.48)} term="posterior" />
            {signs.map((sign, i) => (
              <Label
                key={names[i]}
                point={[offsetOf(end.column) + i, 1]}
                dy={-0.4}
                term={sign === '=' ? undefined : 'created'}
                className="strong sign"
              >
                {sign}
              </Label>
            ))}
            <Still on={end.column}>{namesUnder(end.column)}</Still>
          </>
        )}
      </Plot>
    </div>
  );
}
