import type { ReactNode } from 'react';
import { clamp, type Interval } from '../../numerics/interval.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Handle } from '../../ui/plot/Handle.tsx';
import { LabelRow } from '../../ui/plot/LabelRow.tsx';
import { Curve, downTo, Label, Region } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { ViewProps } from '../core/declaration.ts';
import type { Result } from './compute.ts';
import { parameters, type Values } from './parameters.ts';
import { bellLine, SHOULDER } from './shapes.ts';

/** The forecast meets the reading, through a gate or a likelihood. */
export function Updating({ values, result, set }: ViewProps<Values, Result>): ReactNode {
  const { y, sensor, r, reach } = values;
  const { forecast, updated, kalman, gate } = result;
  const axis: Interval = [-reach, reach];
  const evidence = gate
    ? downTo(gate.map((x) => [clamp(x, -2 * reach, 2 * reach), 1]))
    : bellLine({ mean: y, variance: sensor ** 2 }, axis);
  const ours = gate ? bellLine(forecast, axis, gate) : bellLine(updated, axis);
  const theirs = bellLine(kalman.updated, axis);
  const width = gate ? 'r' : 'sensor';
  const unit = gate ? (gate[1] - y) / r : 1;

  return (
    <Plot
      x={across(axis)}
      y={upward([0, 1])}
      className="updating"
      label="The forecast, the reading, what is left of the forecast and the Kalman posterior"
      overlay={
        <>
          <Handle
            label="Reading"
            term="evidence"
            point={[y, 1]}
            value={y}
            range={[Math.max(-reach, parameters.y.min), Math.min(reach, parameters.y.max)]}
            step={0.1}
            onChange={(value) => set({ y: value })}
          />
          <Handle
            label={parameters[width].label}
            term="evidence"
            point={[y + unit * values[width], SHOULDER]}
            value={values[width]}
            valueAt={([x]) => (x - y) / unit}
            range={[parameters[width].min, parameters[width].max]}
            step={gate ? 0.01 : 0.05}
            onChange={(value) => set({ [width]: value })}
          />
        </>
      }
    >
      <YAxis ticks={[0, 1]} />
      <XAxis title="state" />
      <Region lines={[downTo(ours)]} term="posterior" />
      <Curve lines={[bellLine(forecast, axis)]} term="prior" className="thin" />
      <Curve lines={[evidence]} term="evidence" className="thin" clip={Boolean(gate)} />
      <Curve lines={[ours]} term="posterior" className="bold" />
      <Curve lines={[theirs]} term="probability" className="dashed" />
      <Label point={[-reach, 1]} anchor="start" dy={1.3}>
        2. Update
      </Label>
      <LabelRow
        labels={[
          { x: gate ? clamp(0, ...gate) : updated.mean, text: 'result', term: 'posterior' },
          { x: kalman.updated.mean, text: 'Kalman', term: 'probability' },
          { x: y + unit * values[width], text: gate ? 'gate' : 'likelihood', term: 'evidence' },
        ]}
      />
    </Plot>
  );
}
