import type { ReactNode } from 'react';
import { fixed, percent } from '../../ui/format.ts';
import type { ViewProps } from '../core/declaration.ts';
import { distance, lostAt } from './describe.ts';
import type { Experiment } from './experiment.ts';
import type { Values } from './parameters.ts';

const ROWS = [
  ['ukf', 'UKF', 'probability'],
  ['espf', 'ESPF', 'posterior'],
  ['reopening', 'UKF that reopens', undefined],
  ['adaptive', 'Adaptive', undefined],
] as const;

/** All four filters, since the first two alone would credit the calculus with what reopening does. */
export function Outcomes({ result }: ViewProps<Values, Experiment>): ReactNode {
  return (
    <>
      <table className="numbers">
        <caption>Four filters on the same measurements</caption>
        <thead>
          <tr>
            <th scope="col">Filter</th>
            <th scope="col">Final error</th>
            <th scope="col">Final claim</th>
            <th scope="col">Within claim</th>
            <th scope="col">Bias found</th>
          </tr>
        </thead>
        <tbody>
          {ROWS.map(([filter, name, term]) => {
            const { finalError, finalBound, withinBound, reopenedAt, bias, lost } =
              result.outcomes[filter];
            return (
              <tr key={filter}>
                <th scope="row" data-term={term}>
                  {name}
                </th>
                {lost ? (
                  <td colSpan={4} className="words">
                    {lostAt(lost)}
                  </td>
                ) : (
                  <>
                    <td>{distance(finalError)}</td>
                    <td>{distance(finalBound)}</td>
                    <td>{percent(withinBound)}</td>
                    <td>{reopenedAt.length > 0 ? `${fixed(bias, 1)} m` : '—'}</td>
                  </>
                )}
              </tr>
            );
          })}
        </tbody>
      </table>
      <p className="small-print">
        The paper gives no code, so this is a rebuild. The ESPF’s enclosing step and all reopening
        are ours, not the paper’s. We picked the reading of the process noise that matches its
        nominal figures, so agreement there confirms nothing. A claim is an ellipsoid’s longest
        semi-axis, so an error within it can still lie outside the ellipsoid.
      </p>
    </>
  );
}
