import { extent } from 'd3-array';
import { type ReactNode, useMemo } from 'react';
import { clamp, type Interval } from '../../../numerics/interval.ts';
import type { Point } from '../../../numerics/trace.ts';
import { XAxis, YAxis } from '../../../ui/plot/axes.tsx';
import { Curve, Dots, Region } from '../../../ui/plot/marks.tsx';
import { Plot } from '../../../ui/plot/Plot.tsx';
import { across, upward } from '../../../ui/plot/scale.ts';
import type { Scatter } from '../analysing.ts';
import type { Findings } from '../findings.ts';
import { axisOf, padded } from './axis.ts';

export function Fit({ scatter, fit = [] }: { scatter: Scatter; fit?: Findings['fit'] }): ReactNode {
  const { points, span, titles, against } = scatter;
  const [xs, ys] = useMemo((): Interval[] => {
    const [low = 0, high = 1] = extent(points, ([, y]) => y);
    return [padded(span, 0.03), padded([low, high], 0.1)];
  }, [points, span]);
  // A curve may run to infinity, and a path cannot.
  const reach = padded(ys, 10);
  const along = (field: 'f' | 'low' | 'high'): Point[] =>
    fit.map((point) => [point.x, clamp(point[field], ...reach)]);
  const diagonal = span.map((at): Point => [at, clamp(at, ...reach)]);
  return (
    <Plot
      x={across(xs)}
      y={upward(ys)}
      className="fit"
      label="The rows, the most possible fit, and the band of fits in the cut"
    >
      <YAxis {...axisOf(ys, titles[1])} />
      <XAxis {...axisOf(xs, titles[0])} />
      <Region
        lines={[[...along('low'), ...along('high').reverse()]]}
        term="posterior"
        className="deep"
        clip
      />
      <Dots points={points} term="evidence" />
      <Curve lines={[against === 'fit' ? diagonal : along('f')]} term="posterior" clip />
    </Plot>
  );
}
