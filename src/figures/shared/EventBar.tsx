import { greatest } from 'd3-array';
import type { ReactNode } from 'react';
import { clamp, type Interval } from '../../numerics/interval.ts';
import type { Point } from '../../numerics/trace.ts';
import { roundTo, tidy } from '../../ui/format.ts';
import { Handle } from '../../ui/plot/Handle.tsx';
import { Curve, downTo, Label, Region } from '../../ui/plot/marks.tsx';
import { useScales } from '../../ui/plot/Plot.tsx';
import { at } from '../../ui/plot/scale.ts';
import { useDrag } from '../../ui/plot/useDrag.ts';
import { type EventValues, endsOf, piecesOf } from './event.ts';

/** The y domain of a plot of possibilities with an event's bar beneath them. */
export const WITH_BAR: Interval = [-0.3, 1];
const LEVEL = -0.17;
const STEP = 0.05;
// As a share of the axis. A shorter bar has no room for its name between its handles.
const ROOMY = 0.13;

const across = ([from, to]: Interval, y: number): Point[] => [
  [from, y],
  [to, y],
];

export function EventBar({ values }: { values: EventValues }): ReactNode {
  const { x } = useScales();
  const pieces = piecesOf(values, x.domain);
  const [from, to] = greatest(pieces, ([start, end]) => end - start) ?? endsOf(values);
  const roomy = x(to) - x(from) > 100 * ROOMY;
  const beside = x(to) < 50 ? { x: to, dx: 1.3 } : { x: from, dx: -1.3 };
  return (
    <>
      <Region lines={pieces.map((piece) => downTo(across(piece, 1), LEVEL))} term="event" />
      <Curve lines={pieces.map((piece) => across(piece, LEVEL))} term="event" className="bar" />
      <Label
        point={[roomy ? (from + to) / 2 : beside.x, LEVEL]}
        dx={roomy ? 0 : beside.dx}
        dy={roomy ? -0.45 : 0.35}
        term="event"
        className="strong"
      >
        A
      </Label>
    </>
  );
}

interface EventHandlesProps {
  values: EventValues;
  set(change: { event: Interval }): void;
}

/** For the overlay: a handle on each end, and a grip between them that slides both. */
export function EventHandles({ values, set }: EventHandlesProps): ReactNode {
  const { x, y } = useScales();
  const [left, right] = x.domain;
  const [from, to] = endsOf(values);
  const slide = useDrag(
    () =>
      ({ point, start }) => {
        const shift = clamp(roundTo(point[0] - start[0], STEP), left - from, right - to);
        const moved = (end: number): number => clamp(tidy(end + shift), left, right);
        set({ event: [moved(from), moved(to)] });
      },
    true,
  );
  // Each end pushes the other, so that the two cannot jam when they meet.
  const ends: [string, number, (end: number) => Interval][] = [
    ['Left', from, (end) => [end, Math.max(end, to)]],
    ['Right', to, (end) => [Math.min(from, end), end]],
  ];
  return (
    <>
      <div
        className="event-grip"
        style={{ left: at(x, from), width: at(x, left + to - from), top: at(y, LEVEL) }}
        {...slide}
      />
      {ends.map(([side, value, moved]) => (
        <Handle
          key={side}
          label={`${side} end of the event A`}
          term="event"
          point={[value, LEVEL]}
          value={value}
          range={x.domain}
          step={STEP}
          onChange={(end) => set({ event: moved(end) })}
        />
      ))}
    </>
  );
}
