import type { ReactNode } from 'react';
import type { Point } from '../../numerics/trace.ts';
import { logDensityAt } from '../../possibility/zellner.ts';
import { significant } from '../../ui/format.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Curve, Label } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { upward } from '../../ui/plot/scale.ts';
import type { ViewProps } from '../core/declaration.ts';
import { SignedArea } from '../shared/SignedArea.tsx';
import { Bells, pointsOf, X } from './Bells.tsx';
import { densityOf, heightsOf, POSTERIOR, type Result } from './compute.ts';
import type { Values } from './parameters.ts';

const REACH = 2;
const DENSITY = [pointsOf(densityOf(POSTERIOR))];
const HEIGHTS = [pointsOf(heightsOf(POSTERIOR))];
const AXES = (
  <>
    <YAxis ticks={[-REACH, 0, REACH]} />
    <XAxis ticks={[-2, 0, 2]} title={<tspan className="symbol">θ</tspan>} />
  </>
);

interface LedgerProps {
  verdict: string;
  points: Point[];
  children?: ReactNode;
}

const Ledger = ({ verdict, points, children }: LedgerProps): ReactNode => (
  <Plot x={X} y={upward([-REACH, REACH])} className="ledger" label={`The imbalance: ${verdict}`}>
    {AXES}
    <SignedArea points={points} />
    {children}
    <Label point={[0, REACH]} dy={-0.6} className="strong">
      {verdict}
    </Label>
  </Plot>
);

const VERDICTS = {
  conservation: 'Δ: balanced',
  loss: 'Δ: lost',
  creation: 'Δ: created',
  mixed: 'Δ: both',
};

export function View({ values, result, set }: ViewProps<Values, Result>): ReactNode {
  const { q, g, kl, logDensityRatio, delta, regime } = result;
  const peak = Math.exp(logDensityAt({ mean: 0, precision: values.spread ** -2 }, 0));
  return (
    <div className="panel-row">
      <div>
        <p className="caption">Probability: area 1</p>
        <div>
          <Bells symbol="q" candidate={q} posterior={DENSITY} peak={peak} {...{ values, set }} />
          <Ledger
            verdict={regime === 'conservation' ? 'KL: balanced' : `KL: ${significant(kl, 2)} lost`}
            points={X.domain.map((theta) => [theta, kl])}
          >
            <Curve lines={[pointsOf(logDensityRatio)]} className="dotted" clip />
          </Ledger>
        </div>
      </div>
      <div>
        <p className="caption">Possibility: height 1</p>
        <div>
          <Bells symbol="g" candidate={g} posterior={HEIGHTS} peak={1} {...{ values, set }} />
          <Ledger verdict={VERDICTS[regime]} points={pointsOf(delta)} />
        </div>
      </div>
    </div>
  );
}
