import type { ReactNode } from 'react';
import type { Point } from '../../numerics/trace.ts';
import { YAxis } from '../../ui/plot/axes.tsx';
import { Handle } from '../../ui/plot/Handle.tsx';
import { LabelRow } from '../../ui/plot/LabelRow.tsx';
import { Curve, downTo, Region } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import { THETAS } from './compute.ts';
import { parameters, type Values } from './parameters.ts';

export const X = across([-3, 3]);
export const pointsOf = (heights: number[]): Point[] => heights.map((y, i) => [THETAS[i], y]);

interface BellsProps {
  symbol: 'q' | 'g';
  candidate: number[];
  posterior: Point[][];
  peak: number;
  values: Values;
  set(change: Partial<Values>): void;
}

// The flank's handle stands this many spreads from the peak, so that the two never touch.
const OUT = 1.5;

/** The candidate over the posterior, in one calculus, with handles on its peak and its flank. */
export function Bells({ symbol, candidate, posterior, peak, values, set }: BellsProps): ReactNode {
  const { shift, spread } = values;
  const line = pointsOf(candidate);
  const side = shift > 0 ? -OUT : OUT;
  const handle = (name: keyof Values) => ({
    label: `${parameters[name].label} of ${symbol}`,
    term: 'candidate' as const,
    value: values[name],
    range: [parameters[name].min, parameters[name].max] as const,
    step: parameters[name].step as number,
    onChange: (to: number) => set({ [name]: to }),
  });
  return (
    <Plot
      x={X}
      y={upward([0, 1])}
      className="bells"
      label={`The candidate ${symbol} and the posterior`}
      overlay={
        <>
          <Handle {...handle('shift')} point={[shift, peak]} />
          <Handle
            {...handle('spread')}
            point={[shift + side * spread, peak * Math.exp(-(OUT ** 2) / 2)]}
            valueAt={([x]) => (x - shift) / side}
          />
        </>
      }
    >
      <YAxis ticks={[0, 1]} />
      <Region lines={[downTo(line)]} term="candidate" />
      <Curve lines={posterior} term="posterior" className="bold" />
      <Curve lines={[line]} term="candidate" />
      <LabelRow
        labels={[
          { x: 0, text: 'posterior', term: 'posterior' },
          { x: shift, text: symbol, term: 'candidate' },
        ]}
      />
    </Plot>
  );
}
