import type { ReactNode } from 'react';
import { clamp } from '../../numerics/interval.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Handle } from '../../ui/plot/Handle.tsx';
import { Curve, Label, Region, Rule } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import { Still } from '../../ui/Still.tsx';
import type { ViewProps } from '../core/declaration.ts';
import type { Result } from './compute.ts';
import { AXIS, boxOf, shadingOf } from './lines.ts';
import { parameters, type Values } from './parameters.ts';

/** Ŵ by both formulas, and the band inside which the active filter carries on. */
export function ProxyPlot({ values, result, set }: ViewProps<Values, Result>): ReactNode {
  const { critical, delta, proxy } = values;
  const { moments } = result;
  const other = proxy === 'printed' ? 'averaged' : 'printed';
  const [low, high] = [critical - delta, critical + delta].map((level) => clamp(level, 0, 1));
  const handle = (name: 'critical' | 'delta') => {
    const { label, term, min, max } = parameters[name];
    const onChange = (value: number): void => set({ [name]: value });
    return { label, term, value: values[name], range: [min, max] as const, step: 0.01, onChange };
  };
  return (
    <Plot
      x={across(AXIS)}
      y={upward([0, 1])}
      className="proxy"
      label="The proxy Ŵ, averaged and as printed, with the band around its threshold"
      axes={
        <Still on={proxy}>
          <YAxis
            ticks={[0, 0.5, 1]}
            title={`Ŵ, ${proxy === 'printed' ? 'as printed' : 'averaged'}`}
          />
          <XAxis ticks={[0, 12, 24, 36, 48, 60]} title="step" />
          <Label point={[AXIS[1], 1]} anchor="end" dy={-0.75} term="product">
            dotted: {other === 'printed' ? 'as printed' : 'averaged'}
          </Label>
        </Still>
      }
      overlay={
        <Still on={[critical, delta, set]}>
          <Handle {...handle('critical')} point={[AXIS[1], critical]} vertical />
          <Handle
            {...handle('delta')}
            point={[50, high]}
            valueAt={([, y]) => y - critical}
            vertical
          />
        </Still>
      }
    >
      <Region lines={shadingOf(moments, [0, 1])} term="posterior" />
      <Still on={[low, high]}>
        <Region lines={[boxOf(AXIS, [low, high])]} term="candidate" />
        <Rule y={high} term="candidate" />
        <Rule y={low} term="candidate" />
      </Still>
      <Curve lines={[moments.map((m) => [m.step, m[other]])]} term="product" className="dotted" />
      <Curve lines={[moments.map((m) => [m.step, m[proxy]])]} />
    </Plot>
  );
}
