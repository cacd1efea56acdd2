import type { ReactNode } from 'react';
import { percent, significant, stretch } from '../../../ui/format.ts';
import type { Findings, Unknown } from '../findings.ts';
import { pieces, showFor } from '../wording.ts';

type Cell = (unknown: Unknown, show: (x: number) => string) => string | undefined;

const POSSIBLE: [string, Cell][] = [
  ['Mode', ({ modeSet }, show) => pieces(modeSet, show)],
  ['α-cut', ({ cut }, show) => pieces(cut, show)],
  ['Range', ({ range }, show) => stretch(range, show)],
];
const PROBABLE: [string, Cell][] = [
  ['Bayes mean', ({ additive }, show) => additive && show(additive.mean)],
  ['Central 95%', ({ additive }, show) => additive && stretch(additive.interval, show)],
  ['Chance of the cut', ({ additive }) => additive && percent(additive.ofCut)],
];

export function Estimates(props: { findings: Findings; additive: boolean }): ReactNode {
  const { unknowns, exact, logC } = props.findings;
  const rowsOf = (rows: [string, Cell][], term: string, known: boolean): ReactNode =>
    rows.map(([heading, cell]) => (
      <tr key={heading}>
        <th scope="row" data-term={term}>
          {heading}
        </th>
        {unknowns.map((unknown) => (
          <td key={unknown.name}>
            {(known && cell(unknown, showFor(unknown, exact && term === 'posterior' ? 5 : 3))) ||
              '–'}
          </td>
        ))}
      </tr>
    ));
  const unavailable = props.additive && exact && !unknowns[0].additive;
  return (
    <div>
      <table className="numbers estimates">
        <caption>{exact ? 'Estimates' : 'Estimates, interpolated'}</caption>
        <thead>
          <tr>
            <td />
            {unknowns.map(({ name }) => (
              <th key={name} scope="col">
                <var>{name}</var>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rowsOf(POSSIBLE, 'posterior', true)}
          {props.additive && rowsOf(PROBABLE, 'probability', exact)}
        </tbody>
      </table>
      <p className="small-print">
        The consistency has log <var>c</var> = {significant(logC, 5)}. The peaks and the range are
        found by a search, which can miss a very narrow peak. If you expect one, set the range under
        More.
        {unavailable &&
          ' Generalised Bayes is left out: the product has several peaks, or no area.'}
      </p>
    </div>
  );
}
