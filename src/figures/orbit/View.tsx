import { bisectCenter } from 'd3-array';
import type { ReactNode } from 'react';
import { Handle } from '../../ui/plot/Handle.tsx';
import type { ViewProps } from '../core/declaration.ts';
import type { Experiment } from './experiment.ts';
import { ALARMS, AlarmPanel, ErrorPanel } from './panels.tsx';
import { HOURS, type Values } from './parameters.ts';

export function View({ values: { hour }, result, set }: ViewProps<Values, Experiment>): ReactNode {
  const shared = { experiment: result, hour, index: bisectCenter(result.hours, hour) };
  const cursor = (
    <Handle
      label="Hour, in the plot"
      point={[hour, ALARMS.espf[0]]}
      value={hour}
      range={[0, HOURS]}
      step={0.1}
      onChange={(to) => set({ hour: to })}
    />
  );
  return (
    <>
      <ErrorPanel {...shared} filter="ukf" />
      <ErrorPanel {...shared} filter="espf" />
      <AlarmPanel {...shared} filter="ukf" />
      <AlarmPanel {...shared} filter="espf" overlay={cursor} />
    </>
  );
}
