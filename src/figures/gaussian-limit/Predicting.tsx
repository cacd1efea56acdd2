import { type ReactNode, useMemo } from 'react';
import type { Interval } from '../../numerics/interval.ts';
import { YAxis } from '../../ui/plot/axes.tsx';
import { Handle } from '../../ui/plot/Handle.tsx';
import { LabelRow } from '../../ui/plot/LabelRow.tsx';
import { Curve, downTo, Label, Region } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { ViewProps } from '../core/declaration.ts';
import type { Result } from './compute.ts';
import { parameters, type Values } from './parameters.ts';
import { bellLine, SHOULDER } from './shapes.ts';

/** The last belief and the process noise, and the forecast that they make. */
export function Predicting({ values, result, set }: ViewProps<Values, Result>): ReactNode {
  const { sd, noise, reach } = values;
  const [ours, theirs] = [result.forecast.variance, result.kalman.forecast.variance];
  const axis: Interval = [-reach, reach];
  const [last, gusts, forecast, kalman] = useMemo(
    () =>
      [sd ** 2, noise ** 2, ours, theirs].map((variance) => [
        bellLine({ mean: 0, variance }, [-reach, reach]),
      ]),
    [sd, noise, ours, theirs, reach],
  );
  const spread = (name: 'sd' | 'noise'): ReactNode => {
    const { label, term, min, max } = parameters[name];
    const side = name === 'sd' ? 1 : -1;
    return (
      <Handle
        label={label}
        term={term}
        point={[side * values[name], SHOULDER]}
        value={values[name]}
        valueAt={([x]) => side * x}
        range={[min, max]}
        step={0.05}
        onChange={(value) => set({ [name]: value })}
      />
    );
  };

  return (
    <Plot
      x={across(axis)}
      y={upward([0, 1])}
      className="predicting"
      label="The last belief, the process noise, their forecast and the Kalman forecast"
      overlay={
        <>
          {spread('sd')}
          {spread('noise')}
        </>
      }
    >
      <YAxis ticks={[0, 1]} />
      <Region lines={[downTo(kalman[0])]} term="probability" />
      <Curve lines={last} className="thin" />
      <Curve lines={gusts} term="candidate" className="thin" />
      <Curve lines={forecast} term="prior" className="bold" />
      <Curve lines={kalman} term="probability" className="dashed" />
      <Label point={[-reach, 1]} anchor="start" dy={1.3}>
        1. Predict
      </Label>
      <LabelRow
        labels={[
          { x: -Math.sqrt(theirs), text: 'Kalman', term: 'probability' },
          { x: -noise, text: 'noise', term: 'candidate' },
          { x: sd, text: 'last' },
          { x: Math.sqrt(ours), text: 'forecast', term: 'prior' },
        ]}
      />
    </Plot>
  );
}
