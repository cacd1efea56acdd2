import type { ReactNode } from 'react';
import type { Interval } from '../../numerics/interval.ts';
import type { Polyline } from '../../possibility/polyline.ts';
import { significant } from '../../ui/format.ts';
import { Handle } from '../../ui/plot/Handle.tsx';
import { Curve, downTo, Region } from '../../ui/plot/marks.tsx';
import type { Term } from '../../ui/terms.ts';
import { HEIGHT_STEP, keepingPeak } from './heights.ts';

/** A function that is straight between its knots, shaded down to 0. */
export function Knots({ knots, term }: { knots: Polyline; term: Term }): ReactNode {
  return (
    <>
      <Region lines={[downTo(knots)]} term={term} />
      <Curve lines={[knots]} term={term} />
    </>
  );
}

export interface KnotHandlesProps {
  knots: Polyline;
  term: Term;
  /** What each handle is called, from its x and its index. */
  label(x: string, index: number): string;
  /** For heights that are not possibilities: they move freely in this range, and none need be 1. */
  range?: Interval;
  step?: number;
  onChange(heights: number[]): void;
}

/** A handle on each knot, for a plot's overlay. */
export function KnotHandles(props: KnotHandlesProps): ReactNode {
  const { knots, term, label, range, step = HEIGHT_STEP, onChange } = props;
  const heights = knots.map(([, height]) => height);
  return knots.map((knot, i) => (
    <Handle
      key={knot[0]}
      label={label(significant(knot[0]), i)}
      term={term}
      vertical
      point={knot}
      value={knot[1]}
      range={range ?? [0, 1]}
      step={step}
      onChange={(to) => onChange(range ? heights.with(i, to) : keepingPeak(heights, i, to))}
    />
  ));
}
