import { ticks as roundTicks } from 'd3-array';
import type { ReactNode } from 'react';
import { significant } from '../format.ts';
import { useScales } from './Plot.tsx';
import { at } from './scale.ts';

interface AxisProps {
  /** The ticks, or about how many to choose. */
  ticks?: number | readonly number[];
  format?: (tick: number) => string;
  title?: ReactNode;
}

function useTicks(
  axis: 'x' | 'y',
  { ticks = 5, format = (tick) => significant(tick, 12) }: AxisProps,
) {
  const scale = useScales()[axis];
  const values = typeof ticks === 'number' ? roundTicks(...scale.domain, ticks) : ticks;
  return values.map((value) => ({ place: at(scale, value), text: format(value) }));
}

export function XAxis(props: AxisProps): ReactNode {
  return (
    <g className="axis">
      <line x2="100%" y1="100%" y2="100%" />
      {useTicks('x', props).map(({ place, text }) => (
        <g key={place}>
          <line className="tick" x1={place} x2={place} y1="100%" y2="100%" />
          <text x={place} y="100%" dy="1.6em" textAnchor="middle">
            {text}
          </text>
        </g>
      ))}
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
      {useTicks('y', props).map(({ place, text }) => (
        <g key={place}>
          <line className="grid" x2="100%" y1={place} y2={place} />
          <text y={place} dx="-0.6em" dy="0.35em" textAnchor="end">
            {text}
          </text>
        </g>
      ))}
      {props.title && <text dy="-0.8em">{props.title}</text>}
    </g>
  );
}
