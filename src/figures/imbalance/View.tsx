import { mean } from 'd3-array';
import { curveMonotoneX, line } from 'd3-shape';
import type { ReactNode } from 'react';
import type { Point } from '../../numerics/trace.ts';
import { YAxis } from '../../ui/plot/axes.tsx';
import { LabelRow } from '../../ui/plot/LabelRow.tsx';
import { Curve, Dots } from '../../ui/plot/marks.tsx';
import { Plot, type Scales } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { ViewProps } from '../core/declaration.ts';
import type { Result } from './compute.ts';
import { Delta } from './Delta.tsx';
import { Pen } from './Pen.tsx';
import type { Values } from './parameters.ts';
import { AXIS, THETAS } from './points.ts';

const pointsOf = (heights: number[]): Point[] => heights.map((height, i) => [THETAS[i], height]);

function peakOf(heights: number[]): number {
  const top = Math.max(...heights);
  return mean(THETAS.filter((_, i) => heights[i] === top)) ?? 0;
}

const monotone = line().curve(curveMonotoneX).digits(2);
const smoothly = (points: readonly Point[], { x, y }: Scales): string =>
  monotone(points.map((point) => [x(point[0]), y(point[1])])) ?? '';

export function View({ result, set }: ViewProps<Values, Result>): ReactNode {
  const { prior, evidence, posterior, g } = result;
  const gaps = (sign: number): Point[][] =>
    THETAS.map((theta, i): Point[] => [
      [theta, posterior[i]],
      [theta, g[i]],
    ]).filter(([from, to]) => sign * (to[1] - from[1]) > 0.005);

  return (
    <>
      <Plot
        x={across(AXIS)}
        y={upward([0, 1])}
        className="candidates"
        label="The prior, the evidence, the posterior and the candidate g"
        overlay={
          <Pen g={g} posterior={posterior} onDraw={(drawn) => set({ rule: 'drawn', drawn })} />
        }
      >
        <YAxis ticks={[0, 0.5, 1]} />
        <Curve lines={[pointsOf(prior)]} term="prior" className="thin" join={smoothly} />
        <Curve lines={[pointsOf(evidence)]} term="evidence" className="thin" join={smoothly} />
        <Curve lines={gaps(1)} term="lost" className="stem" />
        <Curve lines={gaps(-1)} term="created" className="stem" />
        <Curve lines={[pointsOf(posterior)]} term="posterior" className="bold" join={smoothly} />
        <Curve lines={[pointsOf(g)]} term="candidate" join={smoothly} />
        <Dots points={pointsOf(g)} term="candidate" />
        <LabelRow
          labels={[
            { x: peakOf(prior), text: 'prior', term: 'prior' },
            { x: peakOf(posterior), text: 'posterior', term: 'posterior' },
            { x: peakOf(g), text: 'your g', term: 'candidate' },
            { x: peakOf(evidence), text: 'evidence', term: 'evidence' },
          ]}
        />
      </Plot>
      <Delta result={result} />
    </>
  );
}
