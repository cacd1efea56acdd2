import type { ReactNode } from 'react';
import { clamp } from '../../numerics/interval.ts';
import { tidy } from '../../ui/format.ts';
import { Handle } from '../../ui/plot/Handle.tsx';
import { heightOf, levelOf } from './heights.ts';
import { rangeOf, SPREAD, type Values } from './parameters.ts';

const CORNERS = ['left foot', 'left shoulder', 'right shoulder', 'right foot'];

interface PriorHandlesProps {
  values: Values;
  set(change: Partial<Values>): void;
  step: number;
}

export function PriorHandles({ values, set, step }: PriorHandlesProps): ReactNode {
  const { prior, mean, sd, second, height, corners, log } = values;
  const range = rangeOf(values);
  const common = { term: 'prior', range, step } as const;

  if (prior === 'vacuous') return null;
  if (prior === 'trapezoid') {
    // A corner pushes its neighbours, so that corners on one spot can always be parted.
    const moved = (i: number, to: number): number[] =>
      corners.map((x, j) => (j === i ? to : j < i ? Math.min(x, to) : Math.max(x, to)));
    return CORNERS.map((name, i) => (
      <Handle
        {...common}
        key={name}
        label={`Prior’s ${name}`}
        point={[corners[i], levelOf(name.endsWith('foot') ? 0 : 1, log)]}
        value={corners[i]}
        onChange={(to) => set({ corners: moved(i, to) })}
      />
    ));
  }

  const widest = Math.min(SPREAD.max, range[1] - range[0]);
  const narrowest = Math.max(SPREAD.min, step);
  return (
    <>
      <Handle
        {...common}
        label="Prior’s spread, in the plot"
        point={[mean - sd, heightOf(0.5, log)]}
        value={sd}
        range={[narrowest, widest]}
        valueAt={([x]) => mean - x}
        onChange={(to) => set({ sd: to })}
        onSideways={(steps) => set({ sd: clamp(tidy(sd - steps * step), narrowest, widest) })}
      />
      <Handle
        {...common}
        label="Prior’s peak, in the plot"
        point={[mean, levelOf(1, log)]}
        value={mean}
        onChange={(to) => set({ mean: to })}
      />
      {prior === 'two-peaked' && (
        <Handle
          {...common}
          label="Second peak, in the plot"
          point={[second, levelOf(height, log)]}
          value={second}
          onChange={(to) => set({ second: to })}
        />
      )}
    </>
  );
}
