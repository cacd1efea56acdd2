import type { ReactNode } from 'react';
import { clamp, type Interval } from '../../numerics/interval.ts';
import type { Point } from '../../numerics/trace.ts';
import { roundTo, tidy } from '../format.ts';
import type { Term } from '../terms.ts';
import { onArrows } from './arrows.ts';
import { useScales } from './Plot.tsx';
import { at } from './scale.ts';
import { useDrag } from './useDrag.ts';

interface HandleProps {
  label: string;
  term?: Term;
  point: Point;
  value: number;
  range: Interval;
  step: number;
  onChange(value: number): void;
  vertical?: boolean;
  /** The value for a handle dragged to this point. By default, its coordinate. */
  valueAt?(point: Point): number;
  /** Takes over the left and right keys. */
  onSideways?(steps: number): void;
}

/** A point in a plot that moves by mouse, touch and keyboard. It is a slider to a screen reader. */
export function Handle(props: HandleProps): ReactNode {
  const { label, term, value, range, step, onChange, vertical, onSideways } = props;
  const { valueAt = (point) => point[vertical ? 1 : 0] } = props;
  const { x, y } = useScales();
  const [left, right] = x.domain;
  const point: Point = [clamp(props.point[0], left, right), props.point[1]];

  const drag = useDrag(() => ({ point: [px, py], start: [sx, sy] }) => {
    // A click must not round a typed value.
    if (px === sx && py === sy) return;
    const wanted = valueAt([point[0] + px - sx, point[1] + py - sy]);
    onChange(clamp(roundTo(wanted, step), ...range));
  });

  const onKeyDown = onArrows((steps, sideways) => {
    if (onSideways && sideways) onSideways(steps);
    else onChange(clamp(tidy(value + steps * step), ...range));
  });

  return (
    <div
      className="handle"
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-orientation={vertical ? 'vertical' : 'horizontal'}
      aria-valuenow={value}
      aria-valuemin={Math.min(range[0], value)}
      aria-valuemax={Math.max(range[1], value)}
      data-term={term}
      style={{ left: at(x, point[0]), top: at(y, point[1]) }}
      onKeyDown={onKeyDown}
      {...drag}
    />
  );
}
