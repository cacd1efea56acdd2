import { createContext, type ReactNode, useContext, useMemo } from 'react';
import type { Point } from '../../numerics/trace.ts';
import { useSame } from '../useSame.ts';
import { useScales } from './Plot.tsx';
import {
  type LabelProps,
  type LineKind,
  type LinesProps,
  type Look,
  label,
  type SegmentProps,
  segment,
  stretched,
} from './shapes.tsx';

function useStretched(kind: LineKind, props: LinesProps, reachable?: boolean): ReactNode {
  const { term, className, clip, join } = props;
  const lines = useSame(props.lines);
  const scales = useScales();
  return useMemo(
    () => stretched(scales, kind, { lines, term, className, clip, join }, reachable),
    [kind, lines, term, className, clip, join, scales, reachable],
  );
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

export function Segment({ from: [x1, y1], to: [x2, y2], term, className }: SegmentProps) {
  const scales = useScales();
  return useMemo(
    () => segment(scales, { from: [x1, y1], to: [x2, y2], term, className }),
    [scales, x1, y1, x2, y2, term, className],
  );
}

/** A line across the whole plot, at an x or at a y. */
export function Rule({ x, y, ...look }: Look & { x?: number; y?: number }): ReactNode {
  const scales = useScales();
  const [left, right] = scales.x.domain;
  const [bottom, top] = scales.y.domain;
  return <Segment from={[x ?? left, y ?? bottom]} to={[x ?? right, y ?? top]} {...look} />;
}

export function Label(props: LabelProps): ReactNode {
  const { anchor, dx, dy, term, className, children } = props;
  const [x, y] = props.point;
  const scales = useScales();
  return useMemo(
    () => label(scales, { point: [x, y], anchor, dx, dy, term, className, children }),
    [scales, x, y, anchor, dx, dy, term, className, children],
  );
}
