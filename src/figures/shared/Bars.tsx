import { type ReactNode, useMemo } from 'react';
import type { Interval } from '../../numerics/interval.ts';
import type { Point } from '../../numerics/trace.ts';
import { XAxis } from '../../ui/plot/axes.tsx';
import { Curve, downTo, Label } from '../../ui/plot/marks.tsx';
import { useScales } from '../../ui/plot/Plot.tsx';
import { at } from '../../ui/plot/scale.ts';
import type { Look } from '../../ui/plot/shapes.tsx';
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

interface UnderBarsProps extends Look {
  offset: number;
  dy: number;
  children: readonly ReactNode[];
}

/** A word under each bar. They make one label, which is quicker to set than several. */
export function UnderBars({ offset, children, ...look }: UnderBarsProps): ReactNode {
  const { x, y } = useScales();
  return (
    <Label point={[offset, y.domain[0]]} {...look}>
      {children.map((word, i) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a bar is known by its place.
        <tspan key={i} x={at(x, offset + i)}>
          {word}
        </tspan>
      ))}
    </Label>
  );
}

/** A leading nought is set apart, so that a crowded plot can hide it. */
const shortened = (text: string): ReactNode =>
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
  return (
    <Still on={props}>
      <UnderBars offset={offset} dy={underNames ? 2.7 : 1.45} term={term} className="height">
        {heights.map((height) => (height === null ? '?' : shortened(twoPlaces(height))))}
      </UnderBars>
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
