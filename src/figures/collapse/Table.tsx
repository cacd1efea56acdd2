import type { ReactNode } from 'react';
import type { ViewProps } from '../core/declaration.ts';
import { decimals } from '../shared/decimals.ts';
import type { Result } from './compute.ts';
import type { Values } from './parameters.ts';

/** G's Table 1, for the reader's observations. */
export function Table({ values, result }: ViewProps<Values, Result>): ReactNode {
  return (
    <table className="numbers">
      <caption>Table 1, computed</caption>
      <thead>
        <tr>
          <th scope="col">Step</th>
          <th scope="col">Width</th>
          <th scope="col" data-term="posterior">
            Choquet
          </th>
          <th scope="col" data-term="probability">
            Lebesgue
          </th>
          <th scope="col">Gap</th>
        </tr>
      </thead>
      <tbody>
        {result.steps
          .map((row, k) => ({ row, k }))
          .map(({ row, k }) => (
            <tr key={k} aria-current={k === values.step ? 'step' : undefined}>
              <th scope="row">{k}</th>
              {row ? (
                <>
                  <td>{decimals(row.widths[values.width])}</td>
                  <td>{decimals(row.upper)}</td>
                  <td>{decimals(row.lebesgue)}</td>
                  <td>{decimals(row.gap)}</td>
                </>
              ) : (
                <td colSpan={4}>total conflict</td>
              )}
            </tr>
          ))}
      </tbody>
    </table>
  );
}
