import type { ReactNode } from 'react';
import { clamp } from '../../numerics/interval.ts';
import { significant } from '../../ui/format.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Label } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import { SignedArea } from '../shared/SignedArea.tsx';
import type { Result } from './compute.ts';
import { AXIS, THETAS } from './points.ts';

const REACH = 4;
// An infinite Δ is drawn as one that leaves the plot steeply.
const FAR = 20 * REACH;

const beyond = (most: number): string =>
  most > REACH ? `, off the chart to ${significant(most)}` : '';

export function Delta({ result }: { result: Result }): ReactNode {
  const { delta, regime, dMaxGToPosterior, dMaxPosteriorToG } = result;
  return (
    <Plot
      x={across(AXIS)}
      y={upward([-REACH, REACH])}
      className="delta"
      label="The imbalance Δ at each θ"
    >
      <YAxis ticks={[-REACH, 0, REACH]} title="imbalance Δ, in nats" />
      <XAxis ticks={5} title={<tspan className="symbol">θ</tspan>} />
      <SignedArea points={delta.map((value, i) => [THETAS[i], clamp(value, -FAR, FAR)])} />
      <Label point={[0, REACH]} dy={1.1} term="lost" className="strong">
        lost{beyond(dMaxGToPosterior)}
      </Label>
      <Label point={[0, -REACH]} dy={-0.5} term="created" className="strong">
        created{beyond(dMaxPosteriorToG)}
      </Label>
      {regime === 'conservation' && (
        <Label point={[AXIS[0], 0]} anchor="start" dx={0.3} dy={-0.6} className="strong">
          Δ = 0 everywhere
        </Label>
      )}
    </Plot>
  );
}
