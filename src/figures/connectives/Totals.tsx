import { memo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { agree } from '../../possibility/axioms.ts';
import type { CalmProps } from '../core/declaration.ts';
import { twoPlaces } from '../shared/decimals.ts';
import { ANDS, ORS, type Result } from './compute.ts';
import type { Values } from './parameters.ts';

const SHORT = { product: '×', minimum: 'min', sum: '+', maximum: 'max' };

/** What the same beliefs give a certainty, under each pair of rules. */
export const Totals = memo(({ calm }: CalmProps<Values, Result>): ReactNode => {
  const { values, result } = useStore(calm);
  return (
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
});
