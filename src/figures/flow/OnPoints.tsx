import type { ReactNode } from 'react';
import { YAxis } from '../../ui/plot/axes.tsx';
import { LabelRow } from '../../ui/plot/LabelRow.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { ViewProps } from '../core/declaration.ts';
import { BarHandles, BarNames, Bars, slots } from '../shared/Bars.tsx';
import { Benchmark } from './Benchmark.tsx';
import type { Result } from './compute.ts';
import { UNIT } from './field.ts';
import type { Values } from './parameters.ts';

const ASIDE = 0.27;
const BAR = 0.34;

export function OnPoints({ values, result, set }: ViewProps<Values, Result>): ReactNode {
  const { field, heights } = result;
  const prior = { heights: values.prior, term: 'prior', offset: -ASIDE } as const;
  const kappa = { heights: values.kappa, term: 'evidence', offset: ASIDE } as const;
  return (
    <Plot
      x={across(slots(heights.length))}
      y={upward(UNIT)}
      className="contracting"
      label="For each of three states: the prior, the flow and the evidence"
      overlay={
        <>
          <BarHandles
            {...prior}
            label={(i) => `Prior of state ${i + 1}`}
            onChange={(to) => set({ prior: to })}
          />
          <BarHandles
            {...kappa}
            range={UNIT}
            label={(i) => `Compatibility of state ${i + 1}`}
            onChange={(to) => set({ kappa: to })}
          />
        </>
      }
    >
      <YAxis ticks={[0, 0.5, 1]} />
      <BarNames names={heights.map((_, i) => `state ${i + 1}`)} />
      <Bars {...prior} width={0} />
      <Bars {...kappa} width={0} />
      <Bars heights={field.credible} term="product" width={BAR} className="dotted" />
      <Bars heights={heights} term="posterior" width={BAR} className="bold" />
      <Benchmark height={field.benchmark} />
      <LabelRow
        labels={[
          { x: 1 - ASIDE, text: 'prior', term: 'prior' },
          { x: 1, text: 'flow', term: 'posterior' },
          { x: 1 + ASIDE, text: 'evidence', term: 'evidence' },
        ]}
      />
    </Plot>
  );
}
