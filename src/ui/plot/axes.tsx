import { ticks as roundTicks } from 'd3-array';
import { type ReactNode, useMemo } from 'react';
import { significant } from '../format.ts';
import { useScales } from './Plot.tsx';
import { at } from './scale.ts';

interface AxisProps {
  /** The ticks, or about how many to choose. */
  ticks?: number | readonly number[];
  format?: (tick: number) => string;
  title?: ReactNode;
}

interface Tick {
  order: number;
  place: string;
  text: string;
}

/** The same elements for as long as the ticks stand still, so that a drag does not revisit them. */
function useTicks(
  axis: 'x' | 'y',
  { ticks = 5, format }: AxisProps,
  draw: (tick: Tick) => ReactNode,
): ReactNode {
  const scale = useScales()[axis];
  const values = typeof ticks === 'number' ? roundTicks(...scale.domain, ticks) : ticks;
  const texts = format && values.map((value) => format(value));
  // biome-ignore lint/correctness/useExhaustiveDependencies: the lists are new each time.
  return useMemo(
    () =>
      values.map((value, i) =>
        draw({ order: i, place: at(scale, value), text: texts?.[i] ?? significant(value, 12) }),
      ),
    [scale, `${values} ${texts}`],
  );
}

const acrossTick = ({ order, place, text }: Tick): ReactNode => (
  <g key={order}>
    <line className="tick" x1={place} x2={place} y1="100%" y2="100%" />
    <text x={place} y="100%" dy="1.6em" textAnchor="middle">
      {text}
    </text>
  </g>
);

const upwardTick = ({ order, place, text }: Tick): ReactNode => (
  <g key={order}>
    <line className="grid" x2="100%" y1={place} y2={place} />
    <text y={place} dx="-0.6em" dy="0.35em" textAnchor="end">
      {text}
    </text>
  </g>
);

export function XAxis(props: AxisProps): ReactNode {
  return (
    <g className="axis">
      <line x2="100%" y1="100%" y2="100%" />
      {useTicks('x', props, acrossTick)}
      {props.title && (
        <text x="100%" y="100%" dy="2.9em" textAnchor="end">
          {props.title}
        </text>
      )}
    </g>
  );
}

export function YAxis(props: AxisProps): ReactNode {
  return (
    <g className="axis">
      {useTicks('y', props, upwardTick)}
      {props.title && <text dy="-0.8em">{props.title}</text>}
    </g>
  );
}
