import { memo, type ReactNode } from 'react';
import type { Point } from '../../numerics/trace.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { LabelRow } from '../../ui/plot/LabelRow.tsx';
import { Curve, Label } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { ViewProps } from '../core/declaration.ts';
import { AXIS, EVIDENCE, PRIOR, type Result, THETAS, UPDATE } from './compute.ts';
import type { Values } from './parameters.ts';
import { Stack } from './Stack.tsx';

const [prior, evidence, posterior] = Object.values(UPDATE).map((heights) => [
  heights.map((height, i): Point => [THETAS[i], height]),
]);

const Books = memo(({ balanced }: Pick<Result, 'balanced'>) => (
  <Plot
    x={across(AXIS)}
    y={upward([0, 1])}
    className="books"
    label="The curve that balances the books under this score, over the posterior"
  >
    <YAxis ticks={[0, 1]} />
    <XAxis ticks={[]} />
    <Curve lines={prior} term="prior" className="thin faint" />
    <Curve lines={evidence} term="evidence" className="thin faint" />
    <Curve lines={posterior} term="posterior" className="bold" />
    <Curve lines={[balanced]} term="candidate" className="dashed" />
    <Label point={[0, 0]} dy={1.5} term="candidate" className="strong">
      dashed: balanced under S
    </Label>
    <LabelRow
      labels={[
        { x: PRIOR.mean, text: 'prior', term: 'prior' },
        { x: 0, text: 'posterior', term: 'posterior' },
        { x: EVIDENCE.mean, text: 'evidence', term: 'evidence' },
      ]}
    />
  </Plot>
));

export const View = (props: ViewProps<Values, Result>): ReactNode => (
  <div className="halves">
    <Stack {...props} />
    <Books balanced={props.result.balanced} />
  </div>
);
