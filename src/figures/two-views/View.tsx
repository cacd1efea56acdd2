import type { ReactNode } from 'react';
import { significant } from '../../ui/format.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Handle } from '../../ui/plot/Handle.tsx';
import { LabelRow } from '../../ui/plot/LabelRow.tsx';
import { Curve, Dots, Rule, Segment } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { upward } from '../../ui/plot/scale.ts';
import { Still } from '../../ui/Still.tsx';
import type { CalmProps, ViewProps } from '../core/declaration.ts';
import { sliding } from '../shared/sliding.ts';
import { type Result, THETAS } from './compute.ts';
import { parameters, type Values } from './parameters.ts';
import { Fan, Pile, pointsOf, X } from './Roads.tsx';
import { Adding, Multiplying } from './Working.tsx';

const DOT_EVERY = 5;

export function View(props: ViewProps<Values, Result> & CalmProps<Values, Result>): ReactNode {
  const { values, result, calm } = props;
  const { probe, byConservation, byAxioms } = result;
  const theta = THETAS[probe];
  return (
    <>
      <div className="panel-row">
        <div>
          <p className="caption">
            <span data-term="posterior">View 1 adds information</span>
          </p>
          <div>
            <Pile {...props} />
            <Adding calm={calm} />
          </div>
        </div>
        <div>
          <p className="caption">
            <span data-term="candidate">View 2 multiplies odds</span>
          </p>
          <div>
            <Fan {...props} />
            <Multiplying calm={calm} />
          </div>
        </div>
      </div>
      <Plot
        x={X}
        y={upward([0, 1])}
        className="meeting"
        label="The posterior by conservation as a line, and by the axioms as dots that lie on it"
        overlay={
          <>
            <Handle
              {...sliding(parameters, 'theta', props)}
              point={[theta, byConservation[probe]]}
            />
            <Still on={[values.mean, values.y, props.set]}>
              <Handle {...sliding(parameters, 'mean', props)} point={[values.mean, 1]} />
              <Handle {...sliding(parameters, 'y', props)} point={[values.y, 0]} />
            </Still>
          </>
        }
      >
        <Still on={[values.y, theta]}>
          <YAxis ticks={[0, 1]} />
          <XAxis ticks={[-3, -2, -1, 0, 1, 2, 3]} />
          <Rule x={values.y} term="evidence" className="dotted" />
          <Rule x={theta} className="faint" />
        </Still>
        <Segment from={[-3, byAxioms[probe]]} to={[theta, byAxioms[probe]]} className="dotted" />
        <Curve lines={[pointsOf(result.prior)]} term="prior" className="thin" />
        <Curve lines={[pointsOf(byConservation)]} term="posterior" className="bold" />
        <Dots
          points={pointsOf(byAxioms).filter((_, i) => i % DOT_EVERY === 0)}
          term="candidate"
          className="large"
        />
        <LabelRow
          labels={[
            { x: values.mean, text: 'prior', term: 'prior' },
            { x: theta, text: `θ = ${significant(theta)}` },
            { x: result.mode, text: 'posterior', term: 'posterior' },
            { x: values.y, text: 'y', term: 'evidence' },
          ]}
        />
      </Plot>
    </>
  );
}
