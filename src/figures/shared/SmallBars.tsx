import { memo, type ReactNode } from 'react';
import type { Heights } from '../../possibility/fusion.ts';
import { significant } from '../../ui/format.ts';
import { Label } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { Term } from '../../ui/terms.ts';
import { BarHandles, BarNames, Bars, slots } from './Bars.tsx';
import { LEAST_HEIGHT, POINTS } from './three-points.ts';

export const ACROSS_POINTS = across(slots(POINTS.length));

interface SmallBarsProps {
  caption: ReactNode;
  /** The caption in plain words. */
  name: string;
  heights: Heights;
  term: Term;
  top?: number;
  overlay?: ReactNode;
}

/** One captioned cell of a `.panel-row`. */
export function SmallBars(props: SmallBarsProps): ReactNode {
  const { caption, name, heights, term, top = 1, overlay } = props;
  return (
    <div>
      <p className="caption">
        <span data-term={term}>{caption}</span>
      </p>
      <Plot
        x={ACROSS_POINTS}
        y={upward([0, top])}
        className="small-bars"
        label={`${name}: ${heights.map((height) => significant(height)).join(', ')}`}
        overlay={overlay}
      >
        <BarNames names={POINTS} />
        <Bars heights={heights} term={term} width={0.42} />
        {heights.map((height, i) => (
          <Label key={POINTS[i]} point={[i, 0]} dy={2.7} term={term}>
            {significant(height, height < 1 ? 2 : 3)}
          </Label>
        ))}
      </Plot>
    </div>
  );
}

interface PriorBarsProps {
  prior: Heights;
  set(change: { prior: number[] }): void;
}

export const PriorBars = memo(({ prior, set }: PriorBarsProps) => (
  <SmallBars
    caption={
      <>
        prior <var>π</var>
      </>
    }
    name="The prior"
    heights={prior}
    term="prior"
    overlay={
      <BarHandles
        heights={prior}
        term="prior"
        label={(i) => `Prior at ${POINTS[i]}`}
        onChange={(to) => set({ prior: to.map((height) => Math.max(height, LEAST_HEIGHT)) })}
      />
    }
  />
));
