import { type ReactNode, useMemo } from 'react';
import type { Interval } from '../../numerics/interval.ts';
import type { Point } from '../../numerics/trace.ts';
import { throughHeights } from '../../possibility/polyline.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Dots, downTo, Label, Region, Rule, Segment } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { Row } from '../core/parameters.ts';
import { BarNames, Bars, slots } from '../shared/Bars.tsx';
import { KnotHandles, Knots } from '../shared/Knots.tsx';
import { UNIT } from './compute.ts';

interface ShapeProps {
  term: 'payoff' | 'possibility';
  heights: Row;
  joined: boolean;
  /** The states that the reader's level picks out. */
  picked: readonly Interval[];
  /** That level, on the plot that it slices. */
  level?: number;
  /** On the other plot, the height that settles the layer. */
  witness?: Point | null;
  caption: string;
  onChange(heights: number[]): void;
}

const TITLES = { payoff: 'payoff f', possibility: 'possibility π' };

/** The payoff or the possibility function, with its handles. */
export function Shape(props: ShapeProps): ReactNode {
  const { term, heights, joined, picked, level, witness, caption, onChange } = props;
  const knots = useMemo(
    () => throughHeights(heights, joined ? UNIT : [0, heights.length - 1]),
    [heights, joined],
  );
  const domain = joined ? UNIT : slots(heights.length);
  return (
    <Plot
      x={across(domain)}
      y={upward(UNIT)}
      className={`shape ${term}`}
      label={`The ${term} of each state`}
      overlay={
        <KnotHandles
          knots={knots}
          term={term}
          label={(x, i) => `${TITLES[term]} at ${joined ? x : `state ${i + 1}`}`}
          range={term === 'payoff' ? UNIT : undefined}
          onChange={onChange}
        />
      }
    >
      <YAxis ticks={[0, 0.5, 1]} />
      {term === 'possibility' &&
        (joined ? <XAxis ticks={5} /> : <BarNames names={heights.map((_, i) => `${i + 1}`)} />)}
      <Region lines={picked.map((ends) => downTo(ends.map((x) => [x, 1])))} term="product" />
      {joined ? <Knots knots={knots} term={term} /> : <Bars heights={heights} term={term} />}
      {level !== undefined && <Rule y={level} className="dashed level" />}
      {witness && (
        <g className="witness">
          <Segment from={[witness[0], 0]} to={witness} term={term} className="bar" />
          <Dots points={[witness]} term={term} className="large" />
        </g>
      )}
      <Label point={[domain[0], 1]} anchor="start" dy={-1} term={term} className="strong">
        {TITLES[term]}
      </Label>
      <Label point={[domain[1], 1]} anchor="end" dy={-1.07}>
        {caption}
      </Label>
    </Plot>
  );
}
