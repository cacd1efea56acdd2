// Functions of θ, on their sides. Each slope stands level with the end of its own line.
import { ticks } from 'd3-array';
import type { ReactNode } from 'react';
import { clamp, type Interval } from '../../numerics/interval.ts';
import type { Point } from '../../numerics/trace.ts';
import type { Gaussian } from '../../possibility/gaussian.ts';
import { significant } from '../../ui/format.ts';
import { XAxis } from '../../ui/plot/axes.tsx';
import { Handle } from '../../ui/plot/Handle.tsx';
import { Curve, Label, Region, Rule } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import { useSteady } from '../../ui/useSteady.ts';
import type { ViewProps } from '../core/declaration.ts';
import type { Result } from './compute.ts';
import { parameters, type Values } from './parameters.ts';
import { bellOver } from './shapes.ts';

const heights = across([0, 1]);

const sideways = (shape: Gaussian, slopes: Interval, peak = 1): Point[][] => [
  bellOver(shape, slopes).map(([theta, height]) => [peak * height, theta]),
];

const toAxis = ([line]: Point[][], [from, to]: Interval): Point[][] => [
  [[0, from], ...line, [0, to]],
];

export function Slopes(props: ViewProps<Values, Result> & { slopes: Interval }): ReactNode {
  const { slopes, values, result, set, held } = props;
  const { prior, posterior, cut, peakDensity } = result;
  const y = upward(slopes);
  const shown = (theta: number): number => clamp(theta, ...slopes);
  const [possibility, density] = [1, peakDensity].map((peak) => sideways(posterior, slopes, peak));
  const densest = useSteady(1.3 * peakDensity, held);
  const mode = shown(posterior.mean);
  const { min, max } = parameters.mean;

  return (
    <>
      <Plot
        x={heights}
        y={y}
        className="side"
        label="The prior and the posterior possibility of each slope"
        overlay={
          <Handle
            label="Prior’s peak, in the plot"
            term="prior"
            vertical
            point={[1, shown(prior.mean)]}
            value={prior.mean}
            range={[Math.max(min, slopes[0]), Math.min(max, slopes[1])]}
            step={0.02}
            onChange={(mean) => set({ mean })}
          />
        }
      >
        <XAxis ticks={[]} />
        <Curve lines={sideways(prior, slopes)} term="prior" className="thin" />
        <Region lines={toAxis(possibility, slopes)} term="posterior" />
        <Curve lines={possibility} term="posterior" />
        <Curve
          lines={[cut.map((theta) => [values.alpha, shown(theta)])]}
          term="posterior"
          className="bar"
        />
        <Rule y={mode} className="dotted" />
        <Label point={[0.5, slopes[1]]} dy={-2} term="prior" className="strong">
          prior
        </Label>
        <Label point={[0.5, slopes[1]]} dy={-0.8} term="posterior" className="strong">
          posterior
        </Label>
        <Label point={[0.5, slopes[0]]} dy={1.6}>
          height 1
        </Label>
      </Plot>
      <Plot
        x={across([0, densest])}
        y={y}
        className="side"
        label="The generalised Bayes density of each slope"
      >
        <XAxis ticks={[]} />
        <Region lines={toAxis(density, slopes)} term="probability" clip />
        <Curve lines={density} term="probability" clip />
        <Rule y={mode} className="dotted" />
        <Label point={[densest / 2, slopes[1]]} dy={-0.8} term="probability" className="strong">
          Bayes
        </Label>
        <Label point={[densest / 2, slopes[0]]} dy={1.6}>
          area 1
        </Label>
        <SlopeTicks slopes={slopes} right={densest} />
      </Plot>
    </>
  );
}

const SlopeTicks = ({ slopes, right }: { slopes: Interval; right: number }): ReactNode => (
  <>
    <Label point={[right, slopes[1]]} anchor="start" dx={0.7} dy={-0.8} className="symbol">
      θ
    </Label>
    {ticks(...slopes, 4).map((theta) => (
      <Label key={theta} point={[right, theta]} anchor="start" dx={0.4}>
        {significant(theta)}
      </Label>
    ))}
  </>
);
