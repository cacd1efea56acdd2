import { memo, type ReactNode } from 'react';
import type { Point } from '../../numerics/trace.ts';
import type { Verdict } from '../../possibility/events.ts';
import { cutAt, over } from '../../possibility/polyline.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Curve, Dots, downTo, Label, Region, Segment } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { ViewProps } from '../core/declaration.ts';
import { EventBar, EventHandles, WITH_BAR } from '../shared/EventBar.tsx';
import { piecesOf } from '../shared/event.ts';
import { Checks, METHODS } from './Checks.tsx';
import type { Result } from './compute.ts';
import { AXIS, type Values } from './parameters.ts';

const AXES = (
  <>
    <XAxis ticks={5} />
    <YAxis ticks={[0, 0.5, 1]} />
  </>
);

// The height at which the curves are named, one on each flank.
const NAMED_AT = 0.8;

const Curves = memo(({ scaled, tails }: { scaled: Point[]; tails: Point[] }) => {
  const reaches = [scaled, tails].map((curve) => cutAt(curve, NAMED_AT)[0][1]);
  const clear = Math.max(...reaches) + 0.3;
  return METHODS.map(({ name, term }, i) => {
    const side = i ? 1 : -1;
    return (
      <g key={name}>
        <Curve lines={[i ? tails : scaled]} term={term} className={i ? 'dashed' : 'bold'} />
        <Segment from={[side * reaches[i], NAMED_AT]} to={[side * clear, NAMED_AT]} term={term} />
        <Label
          point={[side * clear, NAMED_AT]}
          anchor={i ? 'start' : 'end'}
          dx={0.2 * side}
          term={term}
          className="strong"
        >
          {name}
        </Label>
      </g>
    );
  });
});

/** Of the highest points in and outside the event, the one that is not the peak. */
const deciding = ({ inside, outside }: Verdict): Point[] =>
  [inside, outside].filter((point): point is Point => point !== null && point[1] < 1);

export function View({ values, result, set }: ViewProps<Values, Result>): ReactNode {
  const { scaled, duboisPrade } = result;
  const mass = piecesOf(values, AXIS).map((piece) => downTo(over(scaled.curve, piece)));
  return (
    <>
      <Plot
        x={across(AXIS)}
        y={upward(WITH_BAR)}
        className="shapes"
        label="A density scaled to height 1, its Dubois–Prade transform, and an event"
        overlay={<EventHandles values={values} set={set} />}
      >
        {AXES}
        <EventBar values={values} />
        <Region lines={mass} term="probability" />
        <Curves scaled={scaled.curve} tails={duboisPrade.curve} />
        {METHODS.map(({ key, term }) => (
          <Dots key={key} points={deciding(result[key])} term={term} className="large" />
        ))}
      </Plot>
      <Checks result={result} />
    </>
  );
}
