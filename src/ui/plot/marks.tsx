import { createContext, type ReactNode, useContext, useMemo } from 'react';
import type { Point } from '../../numerics/trace.ts';
import type { Term } from '../terms.ts';
import { useSame } from '../useSame.ts';
import { type Scales, useScales } from './Plot.tsx';
import { at, placed } from './scale.ts';

interface Look {
  term?: Term;
  className?: string;
}

type Lines = readonly (readonly Point[])[];

/** Joins points into path data, which is in per cent of the plot. */
type Join = (points: readonly Point[], scales: Scales) => string;

// Not d3-shape's line, which is 3 kB and parses a template for every point.
function pairsOf(points: readonly Point[], { x, y }: Scales): string {
  const places: number[] = [];
  for (const point of points) places.push(placed(x, point[0]), placed(y, point[1]));
  // A dot is a line of no length with round caps.
  return (points.length === 1 ? [...places, ...places] : places).join();
}

const straight: Join = (points, scales) => (points.length ? `M${pairsOf(points, scales)}` : '');

interface LinesProps extends Look {
  lines: Lines;
  clip?: boolean;
  join?: Join;
}

const FEW = 3;

/**
 * Lines that stretch with the box, while their strokes, and all text, keep their size. A few lines
 * are polylines: a path's data is a style, and a frame in which no style changes is much cheaper.
 */
function useStretched(kind: string, props: LinesProps, reachable?: boolean): ReactNode {
  const { term, className = '', clip, join } = props;
  const lines = useSame(props.lines);
  const scales = useScales();
  return useMemo(() => {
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
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        data-term={term}
        className={clip ? 'clipped' : undefined}
      >
        {drawn(`${kind} ${className}`)}
        {reachable && drawn('reach')}
      </svg>
    );
  }, [kind, lines, term, className, clip, join, scales, reachable]);
}

/** Whether the reader is dragging, and so cannot point at a curve. */
export const HeldContext = createContext(false);

export function Curve(props: LinesProps): ReactNode {
  const held = useContext(HeldContext);
  return useStretched('curve', props, props.term && !held);
}

/** Fills closed outlines. */
export const Region = (props: LinesProps): ReactNode => useStretched('region', props);

/** The outline between a line and a level. */
export const downTo = (points: readonly Point[], level = 0): Point[] =>
  points.length === 0
    ? []
    : [[points[0][0], level], ...points, [points[points.length - 1][0], level]];

export function Dots({ points, ...look }: Look & { points: readonly Point[] }): ReactNode {
  const lines = useMemo(() => points.map((point) => [point]), [points]);
  return useStretched('dots', { lines, ...look });
}

export function Segment({ from, to, term, className = '' }: Look & { from: Point; to: Point }) {
  const { x, y } = useScales();
  const [x1, y1, x2, y2] = [at(x, from[0]), at(y, from[1]), at(x, to[0]), at(y, to[1])];
  return useMemo(
    () => <line className={`segment ${className}`} data-term={term} {...{ x1, y1, x2, y2 }} />,
    [className, term, x1, y1, x2, y2],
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
  const scales = useScales();
  const [x, y] = [at(scales.x, point[0]), at(scales.y, point[1])];
  return useMemo(
    () => (
      <text
        className={`label ${className}`}
        data-term={term}
        x={x}
        y={y}
        dx={`${dx}em`}
        dy={`${dy}em`}
        textAnchor={anchor}
      >
        {children}
      </text>
    ),
    [className, term, x, y, dx, dy, anchor, children],
  );
}
