import { maxIndex } from 'd3-array';
import { type ReactNode, useState } from 'react';
import { clamp } from '../../numerics/interval.ts';
import type { Point } from '../../numerics/trace.ts';
import { roundTo, tidy } from '../../ui/format.ts';
import { Handle } from '../../ui/plot/Handle.tsx';
import { useDrag } from '../../ui/plot/useDrag.ts';
import { AXIS, SPACING, THETAS } from './points.ts';

// Enough that a height which the pen leaves alone stays balanced, and few enough for a link.
const DIGITS = 11;

const within = (index: number): number => clamp(index, 0, THETAS.length - 1);
const nearest = (theta: number): number => within(Math.round((theta - AXIS[0]) / SPACING));

/** The heights after a straight stroke, so that a quick hand leaves no gaps. */
export function stroked(heights: readonly number[], from: Point, to: Point): number[] {
  const [start, end] = [nearest(from[0]), nearest(to[0])];
  return heights.map((height, i) => {
    const along = start === end ? 1 : (i - start) / (end - start);
    if (i < Math.min(start, end) || i > Math.max(start, end)) return height;
    return clamp(roundTo(from[1] + along * (to[1] - from[1]), 0.01), 0, 1);
  });
}

interface PenProps {
  g: readonly number[];
  onDraw(heights: number[]): void;
}

/** Draws on g: by a stroke anywhere in the plot, or one point at a time with a handle. */
export function Pen({ g, onDraw }: PenProps): ReactNode {
  const [index, setIndex] = useState(() => within(maxIndex(g) + 4));
  function draw(heights: readonly number[]): void {
    if (heights.some(Boolean)) onDraw(heights.map((height) => tidy(height, DIGITS)));
  }

  const drag = useDrag(() => {
    let heights = g;
    let last: Point | undefined;
    return ({ point, start }) => {
      heights = stroked(heights, last ?? start, point);
      last = point;
      setIndex(nearest(point[0]));
      draw(heights);
    };
  }, true);

  return (
    <>
      <div className="canvas" {...drag} />
      <Handle
        label={`Height of g at θ = ${THETAS[index]}. Left and right choose the point`}
        term="candidate"
        vertical
        point={[THETAS[index], g[index]]}
        value={roundTo(g[index], 0.001)}
        range={[0, 1]}
        step={0.02}
        onChange={(height) => draw(g.with(index, height))}
        onSideways={(steps) => setIndex(within(index + steps))}
      />
    </>
  );
}
