import type { Interval } from './interval.ts';
import type { Landscape, Run } from './landscape.ts';

export type Point = readonly [x: number, y: number];

// As shares of the plot's height and width: both are under half a pixel.
const SAG = 0.001;
const SLIVER = 0.0003;
// A run that climbs more than this may bend both ways about its chord.
const CLIMB = 0.15;

type Span = Pick<Run, 'from' | 'to' | 'value'>;

/** The runs inside the window, with the gaps between them filled at infinity. */
function spansIn(landscape: Landscape, [left, right]: Interval): Span[] {
  const spans: Span[] = [];
  let reached = left;
  const fillTo = (to: number): void => {
    if (to > reached) spans.push({ from: reached, to, value: () => Infinity });
  };
  for (const { from, to, value } of landscape) {
    if (to < left || from > right) continue;
    fillTo(from);
    reached = Math.min(to, right);
    spans.push({ from: Math.max(from, left), to: reached, value });
  }
  fillTo(right);
  return spans;
}

/**
 * Polylines for drawing height(f(x)), where `height` is monotone and spans about 0 to 1.
 * They pass through every turning point and every given corner, and break at jumps.
 */
export function trace(
  landscape: Landscape,
  window: Interval,
  height: (value: number) => number,
  corners: readonly number[] = [],
): Point[][] {
  const sliver = SLIVER * (window[1] - window[0]);
  const lines: Point[][] = [];
  let line: Point[] = [];

  for (const { from, to, value } of spansIn(landscape, window)) {
    const pointAt = (x: number): Point => [x, height(value(x))];
    const extend = (start: Point, end: Point): void => {
      const climb = Math.abs(end[1] - start[1]);
      const x = (start[0] + end[0]) / 2;
      if (climb > SAG && end[0] - start[0] > sliver && x > start[0] && x < end[0]) {
        const middle = pointAt(x);
        if (climb > CLIMB || Math.abs(middle[1] - (start[1] + end[1]) / 2) > SAG) {
          extend(start, middle);
          extend(middle, end);
          return;
        }
      }
      line.push(end);
    };

    const first = pointAt(from);
    if (line.length === 0 || Math.abs(first[1] - line[line.length - 1][1]) > SAG) {
      line = [first];
      lines.push(line);
    }
    const stops = corners.filter((x) => x > from && x < to);
    for (const x of [...stops, to]) extend(line[line.length - 1], pointAt(x));
  }
  return lines;
}
