import { range } from 'd3-array';
import type { ReactNode } from 'react';
import type { Result } from '../compute.ts';
import { PREVIEW, type Summary } from '../data/table.ts';
import { counted } from '../wording.ts';

export function Preview({ table, result }: { table: Summary; result: Result }): ReactNode {
  const { label, names, preview, skipped, notes } = table;
  const { rows, scatter, fault } = result;
  const shown = names.slice(0, PREVIEW.columns);
  const remarks = [
    names.length > shown.length && `${counted(names.length - shown.length, 'more column')}.`,
    skipped > 0 && `${counted(skipped, 'row')} skipped in reading.`,
    !fault &&
      rows?.incomplete &&
      `${counted(rows.incomplete, 'row')} left out for a missing number.`,
    !fault &&
      rows &&
      scatter &&
      scatter.points.length < rows.used &&
      `The plot shows ${scatter.points.length} of the ${counted(rows.used, 'row')} used.`,
    ...notes,
  ];
  return (
    <div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <div className="preview" tabIndex={0}>
        <table className="numbers">
          <caption>{label}: the first rows</caption>
          <thead>
            <tr>
              {shown.map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {range(preview.length).map((row) => (
              <tr key={row}>
                {shown.map((name, column) => (
                  <td key={name}>{preview[row][column]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p className="small-print">{remarks.filter(Boolean).join(' ')}</p>
    </div>
  );
}
