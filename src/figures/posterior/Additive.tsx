import type { ReactNode } from 'react';
import type { Point } from '../../numerics/trace.ts';
import { significant } from '../../ui/format.ts';
import { Curve, downTo, Label, Region, Rule, Segment } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { type Scale, upward } from '../../ui/plot/scale.ts';
import { useSteady } from '../../ui/useSteady.ts';
import type { Result } from './compute.ts';

interface AdditiveProps {
  x: Scale;
  result: Result;
  held: boolean;
}

/** The same product as a density. It has its own plot, since its heights are not possibilities. */
export function Additive({ x, result: { additive, cut }, held }: AdditiveProps): ReactNode {
  const peak = additive?.peakDensity ?? 1;
  const top = useSteady(1.25 * peak, held);
  const lines = (additive?.lines ?? []).map((line) =>
    line.map(([theta, height]): Point => [theta, Math.min(2 * top, height * peak)]),
  );
  return (
    <Plot x={x} y={upward([0, top])} className="density" label="The additive posterior’s density">
      <Rule y={0} />
      <Region lines={lines.map((line) => downTo(line))} term="probability" clip />
      <Curve lines={lines} term="probability" clip />
      {cut.map(([from, to]) => (
        <Segment key={from} from={[from, 0]} to={[to, 0]} term="posterior" className="bar" />
      ))}
      <Label
        point={[x.domain[0], top]}
        anchor="start"
        dy={-0.4}
        term="probability"
        className="strong"
      >
        additive Bayes: {additive ? `area 1, peak ${significant(peak, 2)}` : 'no density'}
      </Label>
    </Plot>
  );
}
