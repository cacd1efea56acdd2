import type { ReactNode } from 'react';
import type { Point } from '../../numerics/trace.ts';
import { agree } from '../../possibility/axioms.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Curve, Dots, Label } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { ViewProps } from '../core/declaration.ts';
import { twoPlaces } from '../shared/decimals.ts';
import { RIM, SIMPLEX } from '../shared/normalised-pairs.ts';
import { ANDS, ORS, type Result } from './compute.ts';
import type { Values } from './parameters.ts';
import { Tree } from './Tree.tsx';

type Props = ViewProps<Values, Result>;

const SHORT = { product: '×', minimum: 'min', sum: '+', maximum: 'max' };

function Pair({ values, result: { second, total, coherent } }: Props): ReactNode {
  const adding = values.or === 'sum';
  const nearest: Point = [second[0] / total, second[1] / total];
  return (
    <Plot
      x={across([0, 1])}
      y={upward([0, 1])}
      className="pairs"
      label={`Belief in on time against belief in late. The pair is ${coherent ? 'on' : 'off'} the line where “or” gives 1`}
    >
      <XAxis ticks={[0, 0.5, 1]} format={(at) => (at === 0.5 ? 'late' : `${at}`)} />
      <YAxis ticks={[0, 1]} title="on time" />
      <Curve lines={RIM} term="possibility" className={adding ? 'thin faint' : 'bold'} />
      <Curve lines={SIMPLEX} term="probability" className={adding ? 'bold' : 'thin faint'} />
      {!coherent && <Curve lines={[[second, nearest]]} term="created" className="dotted" />}
      <Dots points={[second]} term={coherent ? undefined : 'created'} className="large" />
      <Label point={[1, 1]} anchor="end" dy={-0.75} term="possibility">
        max 1
      </Label>
      <Label point={[0.5, 0.5]} anchor="end" dx={0.2} dy={1.4} term="probability">
        sum 1
      </Label>
    </Plot>
  );
}

/** What the same beliefs give a certainty, under each pair of rules. */
const Totals = ({ values, result }: Props): ReactNode => (
  <table className="numbers totals">
    <caption>What “either” gets</caption>
    <thead>
      <tr>
        <td />
        {ORS.map((or) => (
          <th key={or} scope="col" data-term={or === 'sum' ? 'probability' : 'possibility'}>
            or: {SHORT[or]}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {ANDS.map((and, i) => (
        <tr key={and}>
          <th scope="row">and: {SHORT[and]}</th>
          {ORS.map((or, j) => {
            const total = result.totals[i][j];
            return (
              <td key={or} aria-current={(and === values.and && or === values.or) || undefined}>
                {agree(total, 1) ? 1 : <b data-term="created">{twoPlaces(total)}</b>}
              </td>
            );
          })}
        </tr>
      ))}
    </tbody>
  </table>
);

export const View = (props: Props): ReactNode => (
  <div className="calculus">
    <Tree {...props} />
    <Pair {...props} />
    <Totals {...props} />
  </div>
);
