import { memo } from 'react';
import type { Heights } from '../../possibility/fusion.ts';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import { BarHandles, BarNames, BarNumbers, Bars, slots } from '../shared/Bars.tsx';
import { keptPositive, POINTS } from '../shared/three-points.ts';

interface PriorBarsProps {
  prior: Heights;
  set(change: { prior: number[] }): void;
}

export const PriorBars = memo(({ prior, set }: PriorBarsProps) => (
  <div>
    <p className="caption">
      <span data-term="prior">
        prior <var>π</var>
      </span>
    </p>
    <Plot
      x={across(slots(POINTS.length))}
      y={upward([0, 1])}
      className="small-bars"
      label={`The prior: ${prior.join(', ')}`}
      overlay={
        <BarHandles
          heights={prior}
          term="prior"
          label={(i) => `Prior at ${POINTS[i]}`}
          onChange={(to) => set({ prior: keptPositive(to) })}
        />
      }
    >
      <BarNames names={POINTS} />
      <Bars heights={prior} term="prior" width={0.42} />
      <BarNumbers heights={prior} term="prior" underNames />
    </Plot>
  </div>
));
