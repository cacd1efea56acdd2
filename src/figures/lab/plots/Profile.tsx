import { greatest } from 'd3-array';
import type { ReactNode } from 'react';
import { clamp, type Interval } from '../../../numerics/interval.ts';
import type { Point } from '../../../numerics/trace.ts';
import { XAxis, YAxis } from '../../../ui/plot/axes.tsx';
import { Handle } from '../../../ui/plot/Handle.tsx';
import { LabelRow, type RowLabel } from '../../../ui/plot/LabelRow.tsx';
import { Curve, downTo, Label, Region, Rule } from '../../../ui/plot/marks.tsx';
import { Plot } from '../../../ui/plot/Plot.tsx';
import { across, upward } from '../../../ui/plot/scale.ts';
import type { Unknown } from '../findings.ts';
import { axisOf } from './axis.ts';

interface ProfileProps {
  unknown: Unknown;
  /** Whether it is the only one, so that its curve is the posterior itself. */
  alone: boolean;
  alpha: number;
  onLevel(alpha: number): void;
}

// The strip below 0 holds the interval of generalised Bayes.
const y = upward([-0.22, 1.03]);
const STRIP = -0.11;

export function Profile({ unknown, alone, alpha, onLevel }: ProfileProps): ReactNode {
  const { name, range, posterior, prior, evidence, cut, additive } = unknown;
  const bar = (ends: Interval, height: number): Point[] => ends.map((end) => [end, height]);
  const peakOf = (curve: Point[]): number =>
    clamp(greatest(curve, ([, height]) => height)?.[0] ?? 0, ...range);
  const labels: RowLabel[] = [
    { x: peakOf(posterior), term: 'posterior', text: alone ? 'posterior' : 'profile' },
  ];
  if (prior) labels.push({ x: peakOf(prior), term: 'prior', text: 'prior' });
  if (evidence) labels.push({ x: peakOf(evidence), term: 'evidence', text: 'evidence' });
  return (
    <Plot
      x={across(range)}
      y={y}
      className="profile"
      label={`The possibility of each ${name}, and its cut`}
      overlay={
        <Handle
          label={`Level α, in the plot of ${name}`}
          term="posterior"
          vertical
          point={[range[1], alpha]}
          value={alpha}
          range={[0.01, 1]}
          step={0.01}
          onChange={onLevel}
        />
      }
    >
      <YAxis ticks={[0, 1]} />
      <XAxis {...axisOf(range, name, alone ? 4 : 3)} />
      <Region lines={[downTo(posterior)]} term="posterior" clip />
      {prior && <Curve lines={[prior]} term="prior" clip />}
      {evidence && <Curve lines={[evidence]} term="evidence" clip />}
      <Curve lines={[posterior]} term="posterior" className="bold" clip />
      {additive && (
        <>
          <Curve lines={[additive.density]} term="probability" className="thin dashed" clip />
          <Curve lines={[bar(additive.interval, STRIP)]} term="probability" className="bar" clip />
          <Label point={[range[0], STRIP]} anchor="start" dx={-0.6} term="probability">
            Bayes
          </Label>
        </>
      )}
      <Rule y={alpha} term="posterior" className="faint" />
      <Curve lines={cut.map((ends) => bar(ends, alpha))} term="posterior" className="bar" clip />
      <LabelRow labels={labels} />
    </Plot>
  );
}
