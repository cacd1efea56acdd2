import { maxIndex } from 'd3-array';
import { type ReactNode, useState } from 'react';
import type { Point } from '../../numerics/trace.ts';
import { BALANCED } from '../../possibility/imbalance.ts';
import { roundTo, tidy } from '../../ui/format.ts';
import { Handle } from '../../ui/plot/Handle.tsx';
import { useDrag } from '../../ui/plot/useDrag.ts';
import { THETAS } from './points.ts';
import { nearest, stroked, within } from './stroke.ts';

// Enough that a height which the pen leaves alone stays balanced, and few enough for a link.
const DIGITS = 11;

interface PenProps {
  g: readonly number[];
  posterior: readonly number[];
  onDraw(heights: number[]): void;
}

/** Draws on g: by a stroke anywhere in the plot, or one point at a time with a handle. */
export function Pen({ g, posterior, onDraw }: PenProps): ReactNode {
  const [index, setIndex] = useState(() => within(maxIndex(g) + 4));
  function draw(heights: readonly number[]): void {
    if (heights.some(Boolean)) onDraw(heights.map((height) => tidy(height, DIGITS)));
  }

  // The handle stops on the posterior as it goes by.
  const passes = (height: number): boolean =>
    Math.abs(g[index] / posterior[index] - 1) > BALANCED &&
    (g[index] - posterior[index]) * (height - posterior[index]) < 0;

  const drag = useDrag(() => {
    let heights = g;
    let last: Point | undefined;
    return ({ point, start }) => {
      heights = stroked(heights, last ?? start, point, posterior);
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
        onChange={(height) => draw(g.with(index, passes(height) ? posterior[index] : height))}
        onSideways={(steps) => setIndex(within(index + steps))}
      />
    </>
  );
}
