import { createContext, type ReactNode, useContext, useMemo } from 'react';
import type { Point } from '../../numerics/trace.ts';
import type { Term } from '../terms.ts';
import { type Scales, useScales } from './Plot.tsx';
import { at, written } from './scale.ts';

interface Look {
  term?: Term;
  className?: string;
}

/** Paths stretch with the box, while their strokes, and all text, keep their size. */
function Stretched({ term, clip, children }: Look & { clip?: boolean; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noSvgWithoutTitle: it lies inside the plot's labelled image.
    <svg
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      data-term={term}
      className={clip ? 'clipped' : undefined}
    >
      {children}
    </svg>
  );
}

/** Joins points into path data, which is in per cent of the plot. */
type Join = (points: readonly Point[], scales: Scales) => string;

// Not d3-shape's line, which is 3 kB and parses a template for every point.
const straight: Join = (points, { x, y }) => {
  let path = '';
  for (const point of points)
    path += `${path ? 'L' : 'M'}${written(x, point[0])},${written(y, point[1])}`;
  return points.length === 1 ? `${path}Z` : path;
};

function usePath(lines: readonly (readonly Point[])[], join = straight): string {
  const scales = useScales();
  return useMemo(() => lines.map((points) => join(points, scales)).join(''), [lines, join, scales]);
}

interface LinesProps extends Look {
  lines: readonly (readonly Point[])[];
  clip?: boolean;
}

/** Whether the reader is dragging, and so cannot point at a curve. */
export const HeldContext = createContext(false);

export function Curve(props: LinesProps & { join?: Join }): ReactNode {
  const { lines, term, className = '', clip, join } = props;
  const d = usePath(lines, join);
  const held = useContext(HeldContext);
  return (
    <Stretched term={term} clip={clip}>
      <path className={`curve ${className}`} d={d} />
      {term && !held && <path className="reach" d={d} />}
    </Stretched>
  );
}

/** Fills closed outlines. */
export function Region({ lines, term, className = '', clip }: LinesProps): ReactNode {
  return (
    <Stretched term={term} clip={clip}>
      <path className={`region ${className}`} d={usePath(lines)} />
    </Stretched>
  );
}

/** The outline between a line and a level. */
export const downTo = (points: readonly Point[], level = 0): Point[] =>
  points.length === 0
    ? []
    : [[points[0][0], level], ...points, [points[points.length - 1][0], level]];

/** Any number of dots in one path: each is a line of no length with round caps. */
export function Dots({ points, term, className = '' }: Look & { points: readonly Point[] }) {
  return (
    <Stretched term={term}>
      <path className={`dots ${className}`} d={usePath(points.map((point) => [point]))} />
    </Stretched>
  );
}

export function Segment({ from, to, term, className = '' }: Look & { from: Point; to: Point }) {
  const { x, y } = useScales();
  return (
    <line
      className={`segment ${className}`}
      data-term={term}
      x1={at(x, from[0])}
      y1={at(y, from[1])}
      x2={at(x, to[0])}
      y2={at(y, to[1])}
    />
  );
}

/** A line across the whole plot, at an x or at a y. */
export function Rule({ x, y, ...look }: Look & { x?: number; y?: number }): ReactNode {
  const scales = useScales();
  const [left, right] = scales.x.domain;
  const [bottom, top] = scales.y.domain;
  return <Segment from={[x ?? left, y ?? bottom]} to={[x ?? right, y ?? top]} {...look} />;
}

interface LabelProps extends Look {
  point: Point;
  anchor?: 'start' | 'middle' | 'end';
  /** An offset from the point, in ems. */
  dx?: number;
  dy?: number;
  children: ReactNode;
}

export function Label(props: LabelProps): ReactNode {
  const { point, anchor = 'middle', dx = 0, dy = 0.35, term, className = '', children } = props;
  const { x, y } = useScales();
  return (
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
}
