import type { ReactNode } from 'react';
import { fixed, percent } from '../../ui/format.ts';
import { distance, lostAt } from './describe.ts';
import type { Experiment } from './experiment.ts';
import { FILTER_NAMES, FILTERS } from './filters.ts';

/** All four filters, since the first two alone would credit the calculus with what reopening does. */
export function Outcomes({ outcomes }: Pick<Experiment, 'outcomes'>): ReactNode {
  return (
    <table className="numbers">
      <caption>Four filters on the same measurements</caption>
      <thead>
        <tr>
          <th scope="col">Filter</th>
          <th scope="col">Final error</th>
          <th scope="col">Final claim</th>
          <th scope="col">Truth inside</th>
          <th scope="col">Bias found</th>
        </tr>
      </thead>
      <tbody>
        {FILTER_NAMES.map((filter) => {
          const { finalError, finalBound, truthInside, reopenedAt, bias, lost } = outcomes[filter];
          return (
            <tr key={filter}>
              <th scope="row" data-term={FILTERS[filter].term}>
                {FILTERS[filter].name}
              </th>
              {lost ? (
                <td colSpan={4} className="words">
                  {lostAt(lost)}
                </td>
              ) : (
                <>
                  <td>{distance(finalError)}</td>
                  <td>{distance(finalBound)}</td>
                  <td>{percent(truthInside)}</td>
                  <td>{reopenedAt.length > 0 ? `${fixed(bias, 1)}\u00a0m` : '—'}</td>
                </>
              )}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
