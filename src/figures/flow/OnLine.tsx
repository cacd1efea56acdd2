import { type ReactNode, useMemo } from 'react';
import type { Point } from '../../numerics/trace.ts';
import { flowed } from '../../possibility/flow.ts';
import { plateauOutline } from '../../possibility/plateau.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Handle } from '../../ui/plot/Handle.tsx';
import { LabelRow } from '../../ui/plot/LabelRow.tsx';
import { Curve, downTo, Region } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { ViewProps } from '../core/declaration.ts';
import type { Row } from '../core/parameters.ts';
import { Benchmark } from './Benchmark.tsx';
import type { Result } from './compute.ts';
import { evidenceOf, type Field, PRIOR, UNIT } from './field.ts';
import { parameters, type Values } from './parameters.ts';

const PRIOR_LINES = [plateauOutline(PRIOR, UNIT)];
/** The times at which the flow leaves a trace behind it. */
const MOMENTS = [1, 2, 4, 8, 16];

const along = ({ xs }: Field, heights: Row): Point[] => xs.map((x, i) => [x, heights[i]]);

export function OnLine({ values, result, set }: ViewProps<Values, Result>): ReactNode {
  const { centre, ramp, floor, start, lambda, t } = values;
  const { field } = result;
  const evidence = evidenceOf(centre, ramp, floor);
  const passed = MOMENTS.filter((moment) => moment < t).length;
  const credible = useMemo(() => [downTo(along(field, field.credible))], [field]);
  const traces = useMemo(
    () =>
      MOMENTS.slice(0, passed).map((moment) => {
        const from = start === 'prior' ? field.prior : field.credible;
        return along(field, flowed(from, field.credible, field.benchmark, lambda * moment));
      }),
    [field, start, lambda, passed],
  );
  const now = along(field, result.heights);
  // The ramp's handle sits on the side that has more room.
  const side = centre > 0.7 ? -1 : 1;
  const edge = side > 0 ? evidence.b : evidence.a;

  return (
    <Plot
      x={across(UNIT)}
      y={upward(UNIT)}
      className="contracting"
      label="The prior, the evidence, their minimum, and the flow beneath the benchmark"
      overlay={
        <>
          <Handle
            label="Peak of the evidence"
            term="evidence"
            point={[centre, 1]}
            value={centre}
            range={UNIT}
            step={0.01}
            onChange={(to) => set({ centre: to })}
          />
          {floor < 1 && (
            <Handle
              label="Foot of the evidence"
              term="evidence"
              point={[edge + side * ramp * (1 - floor), floor]}
              value={ramp}
              range={[parameters.ramp.min, 1]}
              step={0.01}
              valueAt={([x]) => (side * (x - edge)) / (1 - floor)}
              onChange={(to) => set({ ramp: to })}
            />
          )}
        </>
      }
    >
      <YAxis ticks={[0, 0.5, 1]} />
      <XAxis ticks={5} />
      <Region lines={credible} term="product" />
      <Curve lines={PRIOR_LINES} term="prior" />
      <Curve lines={[plateauOutline(evidence, UNIT)]} term="evidence" />
      <Curve lines={traces} term="posterior" className="thin faint" />
      <Region lines={[downTo(now)]} term="posterior" className="deep" />
      <Curve lines={[now]} term="posterior" className="bold" />
      <Benchmark height={field.benchmark} />
      <LabelRow
        labels={[
          { x: PRIOR.a, text: 'prior', term: 'prior' },
          { x: field.xs[result.heights.indexOf(result.peak)], text: 'flow', term: 'posterior' },
          { x: centre, text: 'evidence', term: 'evidence' },
        ]}
      />
    </Plot>
  );
}
