// Each mark as plain SVG elements. marks.tsx makes components of them, and useMoving takes them as they are.
import type { ReactNode } from 'react';
import type { Point } from '../../numerics/trace.ts';
import type { Term } from '../terms.ts';
import type { Scales } from './Plot.tsx';
import { at } from './scale.ts';
import type { Pixels } from './usePixels.ts';

export interface Look {
  term?: Term;
  className?: string;
}

/** Joins points into path data, which is in per cent of the plot. */
type Join = (points: readonly Point[], scales: Scales) => string;

/** Lines are in pixels if those are given, which spares the browser a transform for each mark. */
export interface Space extends Scales {
  pixels?: Pixels;
}

// Not d3-shape's line, which is 3 kB and parses a template for every point.
function pairsOf(points: readonly Point[], { x, y, pixels }: Space): string {
  // Places are kept to a hundredth of a per cent, or a tenth of a pixel.
  const [across, down, parts] = pixels
    ? [pixels.width / 10, pixels.height / 10, 10]
    : [100, 100, 100];
  const places: number[] = [];
  for (const point of points)
    places.push(Math.round(across * x(point[0])) / parts, Math.round(down * y(point[1])) / parts);
  // A dot is a line of no length with round caps.
  return (points.length === 1 ? [...places, ...places] : places).join();
}

const straight: Join = (points, scales) => (points.length ? `M${pairsOf(points, scales)}` : '');

export interface LinesProps extends Look {
  lines: readonly (readonly Point[])[];
  clip?: boolean;
  join?: Join;
}

export type LineKind = 'curve' | 'region' | 'dots';

const FEW = 3;

/**
 * Lines that stretch with the box, while their strokes, and all text, keep their size. A few lines
 * are polylines: a path's data is a style, and a frame in which no style changes is much cheaper.
 */
export function stretched(
  scales: Space,
  kind: LineKind,
  { lines, term, className = '', clip, join }: LinesProps,
  reachable?: boolean,
): ReactNode {
  // A region's lines may be holes in each other, which takes one path.
  const apart = !join && lines.length <= (kind === 'region' ? 1 : FEW);
  const Shape = apart ? 'polyline' : 'path';
  const shapes = apart
    ? lines.map((points) => ({ points: pairsOf(points, scales) }))
    : [{ d: lines.map((points) => (join ?? straight)(points, scales)).join('') }];
  const drawn = (look: string) =>
    // biome-ignore lint/suspicious/noArrayIndexKey: a line is known by its place.
    shapes.map((shape, i) => <Shape key={i} className={look} {...shape} />);
  return (
    // biome-ignore lint/a11y/noSvgWithoutTitle: it lies inside the plot's labelled image.
    <svg
      viewBox={scales.pixels ? undefined : '0 0 100 100'}
      preserveAspectRatio="none"
      data-term={term}
      className={clip ? 'clipped' : undefined}
    >
      {drawn(`${kind} ${className}`)}
      {reachable && drawn('reach')}
    </svg>
  );
}

export interface SegmentProps extends Look {
  from: Point;
  to: Point;
}

export const segment = (
  { x, y }: Scales,
  { from, to, term, className = '' }: SegmentProps,
): ReactNode => (
  <line
    className={`segment ${className}`}
    data-term={term}
    x1={at(x, from[0])}
    y1={at(y, from[1])}
    x2={at(x, to[0])}
    y2={at(y, to[1])}
  />
);

export interface LabelProps extends Look {
  point: Point;
  anchor?: 'start' | 'middle' | 'end';
  /** An offset from the point, in ems. */
  dx?: number;
  dy?: number;
  children: ReactNode;
}

export const label = (
  { x, y }: Scales,
  { point, anchor = 'middle', dx = 0, dy = 0.35, term, className = '', children }: LabelProps,
): ReactNode => (
  <text
    className={`label ${className}`}
    data-term={term}
    x={at(x, point[0])}
    y={at(y, point[1])}
    dx={`${dx}em`}
    dy={`${dy}em`}
    textAnchor={anchor}
  >
    {children}
  </text>
);
