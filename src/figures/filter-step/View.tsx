import type { ReactNode } from 'react';
import { clamp } from '../../numerics/interval.ts';
import { roundTo } from '../../ui/format.ts';
import { LabelRow, type RowLabel } from '../../ui/plot/LabelRow.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { PointHandle } from '../../ui/plot/PointHandle.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { ViewProps } from '../core/declaration.ts';
import { polar, RADIANS } from '../shared/ellipses.ts';
import type { Result } from './compute.ts';
import { Forecasting } from './Forecasting.tsx';
import { Measuring } from './Measuring.tsx';
import { parameters, type Values } from './parameters.ts';

const STAGES = Object.entries(parameters.stage.options) as [Values['stage'], string][];

/** The labels of what moves with the reading. */
function labelsOf({ stage, x, regenerate }: Values, { outcome }: Result): RowLabel[] {
  const gated = stage === 'gate' || regenerate === 'survivors';
  const labels: RowLabel[] = [
    { x: x + 1.5, text: gated ? 'reading, dashed gate' : 'reading', term: 'evidence' },
  ];
  if (stage === 'gate') return [...labels, { x, text: '● survivors', term: 'posterior' }];
  if (outcome.next) labels.push({ x: outcome.next.centre[0], text: 'next', term: 'posterior' });
  if (outcome.kind === 'enclosed')
    labels.push({ x: outcome.yours.centre[0], text: 'yours', term: 'candidate' });
  if (outcome.kind === 'reopened') labels.push({ x: -2, text: 'reopened', term: 'created' });
  return labels;
}

function SensorHandles({ values, set }: ViewProps<Values, Result>): ReactNode {
  const { x, y, major, tilt } = values;
  const [dx, dy] = polar(major, tilt * RADIANS);
  const { min, max } = parameters.major;
  return (
    <>
      <PointHandle
        label="End of the sensor’s bound"
        term="evidence"
        point={[x + dx, y + dy]}
        step={0.1}
        onChange={([endX, endY]) =>
          set({
            major: clamp(roundTo(Math.hypot(endX - x, endY - y), 0.01), min, max),
            tilt: roundTo(Math.atan2(endY - y, endX - x) / RADIANS, 0.5),
          })
        }
      />
      <PointHandle
        label="Reading"
        term="evidence"
        point={[x, y]}
        step={0.05}
        onChange={(point) => set({ x: point[0], y: point[1] })}
      />
    </>
  );
}

export function View(props: ViewProps<Values, Result>): ReactNode {
  const { values, result, set } = props;
  const measured = values.stage === 'gate' || values.stage === 'enclose';
  return (
    <>
      <Plot
        x={across([parameters.x.min, parameters.x.max])}
        y={upward([parameters.y.min, parameters.y.max])}
        className="to-scale"
        label={`One cycle of the filter in the plane, at the stage “${parameters.stage.options[values.stage]}”`}
        overlay={measured && <SensorHandles {...props} />}
      >
        <Forecasting forecast={result.forecast} stage={values.stage} noise={values.noise} />
        {measured && <Measuring values={values} result={result} />}
        {measured && <LabelRow labels={labelsOf(values, result)} />}
      </Plot>
      <div className="stages">
        {STAGES.map(([stage, name]) => (
          <button
            key={stage}
            type="button"
            aria-current={stage === values.stage ? 'step' : undefined}
            onClick={() => set({ stage })}
          >
            {name}
          </button>
        ))}
      </div>
    </>
  );
}
