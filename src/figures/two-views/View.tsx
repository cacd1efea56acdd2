import type { ReactNode } from 'react';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Handle } from '../../ui/plot/Handle.tsx';
import { LabelRow } from '../../ui/plot/LabelRow.tsx';
import { Curve, Dots, Rule } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { upward } from '../../ui/plot/scale.ts';
import type { ViewProps } from '../core/declaration.ts';
import type { Result } from './compute.ts';
import { POSITION, parameters, type Values } from './parameters.ts';
import { Fan, Ledger, pointsOf, some, X } from './Roads.tsx';

export function View(props: ViewProps<Values, Result>): ReactNode {
  const { values, result, set } = props;
  const handles = (['mean', 'y'] as const).map((name) => (
    <Handle
      key={name}
      label={parameters[name].label}
      term={parameters[name].term}
      point={[values[name], name === 'mean' ? 1 : 0]}
      value={values[name]}
      range={[POSITION.min, POSITION.max]}
      step={POSITION.step}
      onChange={(to) => set({ [name]: to })}
    />
  ));
  return (
    <>
      <div className="panel-row">
        <div>
          <p className="caption">
            <span data-term="posterior">1. Conservation</span>
          </p>
          <Ledger {...props} />
        </div>
        <div>
          <p className="caption">
            <span data-term="candidate">2. Axioms</span>
          </p>
          <Fan {...props} />
        </div>
      </div>
      <Plot
        x={X}
        y={upward([0, 1])}
        className="meeting"
        label="The posterior by conservation as a line, and by the axioms as dots that lie on it"
        overlay={handles}
      >
        <YAxis ticks={[0, 1]} />
        <XAxis ticks={[-2, 0, 2]} title={<tspan className="symbol">θ</tspan>} />
        <Rule x={values.y} term="evidence" className="dotted" />
        <Curve lines={[pointsOf(result.prior)]} term="prior" className="thin" />
        <Curve lines={[pointsOf(result.byConservation)]} term="posterior" className="bold" />
        <Dots points={some(pointsOf(result.byAxioms))} term="candidate" className="large" />
        <LabelRow
          labels={[
            { x: values.mean, text: 'prior', term: 'prior' },
            { x: result.mode, text: 'both posteriors', term: 'posterior' },
            { x: values.y, text: 'y', term: 'evidence' },
          ]}
        />
      </Plot>
    </>
  );
}
