import { type ReactNode, useMemo } from 'react';
import type { Interval } from '../../numerics/interval.ts';
import type { Point } from '../../numerics/trace.ts';
import { XAxis } from '../../ui/plot/axes.tsx';
import { Curve, downTo, Label } from '../../ui/plot/marks.tsx';
import { useScales } from '../../ui/plot/Plot.tsx';
import { Still } from '../../ui/Still.tsx';
import type { Term } from '../../ui/terms.ts';
import { twoPlaces } from './decimals.ts';
import { KnotHandles, type KnotHandlesProps } from './Knots.tsx';

/** The x domain for so many bars. Bar i stands at x = i. */
export const slots = (count: number): Interval => [-0.5, count - 0.5];

interface Series {
  heights: readonly number[];
  term: Term;
  /** Moves the series sideways, in slots, to stand beside another. */
  offset?: number;
}

/** Heights on a finite set. `width` is in slots, and at 0 the bars are stems. */
export function Bars(props: Series & { width?: number; className?: string }): ReactNode {
  const { heights, term, offset = 0, width = 0.5, className } = props;
  const outlines = useMemo(
    () =>
      heights.map((height, i) =>
        downTo([-0.5, 0.5].map((side): Point => [i + offset + side * width, height])),
      ),
    [heights, offset, width],
  );
  const weight = className ?? (width ? 'thin' : 'bold');
  return <Curve lines={outlines} term={term} className={`region deep ${weight}`} />;
}

/** The axis under bars, with a name for each. */
export const BarNames = ({ names }: { names: readonly string[] }): ReactNode => (
  <XAxis ticks={names.map((_, i) => i)} format={(i) => names[i]} />
);

/** A leading nought is set apart, so that a crowded plot can hide it. */
const Short = ({ text }: { text: string }): ReactNode =>
  text.startsWith('0.') ? (
    <>
      <tspan className="nought">0</tspan>
      {text.slice(1)}
    </>
  ) : (
    text
  );

interface BarNumbersProps extends Omit<Series, 'heights'> {
  /** A height that cannot be known is null. */
  heights: readonly (number | null)[];
  /** Leaves room for `BarNames`. */
  underNames?: boolean;
}

/** Each bar's height, under the plot. */
export function BarNumbers(props: BarNumbersProps): ReactNode {
  const { heights, term, offset = 0, underNames } = props;
  const [floor] = useScales().y.domain;
  return (
    <Still on={[props, floor]}>
      {heights.map((height, i) => (
        <Label
          // biome-ignore lint/suspicious/noArrayIndexKey: a bar is known by its place.
          key={i}
          point={[offset + i, floor]}
          dy={underNames ? 2.7 : 1.45}
          term={term}
          className="height"
        >
          {height === null ? '?' : <Short text={twoPlaces(height)} />}
        </Label>
      ))}
    </Still>
  );
}

interface BarHandlesProps extends Series, Pick<KnotHandlesProps, 'range' | 'step' | 'onChange'> {
  label(index: number): string;
}

/** A handle on each bar, for a plot's overlay. Without a `range`, the highest stays at 1. */
export const BarHandles = ({ heights, offset = 0, label, ...rest }: BarHandlesProps): ReactNode => (
  <KnotHandles
    knots={heights.map((height, i) => [i + offset, height])}
    label={(_, i) => label(i)}
    {...rest}
  />
);
