import type { ReactNode } from 'react';
import { clamp, type Interval } from '../../numerics/interval.ts';
import type { Point } from '../../numerics/trace.ts';
import { roundTo, significant, tidy } from '../format.ts';
import type { Term } from '../terms.ts';
import { onArrows } from './arrows.ts';
import { useScales } from './Plot.tsx';
import { at } from './scale.ts';
import { useDrag } from './useDrag.ts';

interface PointHandleProps {
  label: string;
  term?: Term;
  point: Point;
  step: number | Point;
  /** Where it may go. By default, anywhere in the plot. */
  ranges?: readonly [x: Interval, y: Interval];
  /** Its place in words, where the plot's coordinates are not the reader's. */
  spoken?: string;
  onChange(point: Point): void;
}

/** A handle that moves both ways in the plane. */
export function PointHandle(props: PointHandleProps): ReactNode {
  const { x, y } = useScales();
  const { label, term, point, step, ranges = [x.domain, y.domain], spoken, onChange } = props;
  const steps = typeof step === 'number' ? [step, step] : step;
  const shown: Point = [clamp(point[0], ...x.domain), clamp(point[1], ...y.domain)];
  const moveTo = (coordinate: (axis: 0 | 1) => number): void =>
    onChange([clamp(coordinate(0), ...ranges[0]), clamp(coordinate(1), ...ranges[1])]);

  const drag = useDrag(() => ({ point: now, start }) => {
    if (now[0] === start[0] && now[1] === start[1]) return;
    moveTo((axis) => roundTo(shown[axis] + now[axis] - start[axis], steps[axis]));
  });

  return (
    <div
      className="handle free"
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-roledescription="point that the four arrow keys move"
      aria-valuenow={point[0]}
      aria-valuemin={Math.min(ranges[0][0], point[0])}
      aria-valuemax={Math.max(ranges[0][1], point[0])}
      aria-valuetext={spoken ?? point.map((place) => significant(place)).join(', ')}
      data-term={term}
      style={{ left: at(x, shown[0]), top: at(y, shown[1]) }}
      onKeyDown={onArrows((count, sideways) =>
        moveTo((axis) =>
          sideways === (axis === 0) ? tidy(point[axis] + count * steps[axis]) : point[axis],
        ),
      )}
      {...drag}
    />
  );
}
