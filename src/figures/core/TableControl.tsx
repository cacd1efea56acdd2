import type { ReactNode } from 'react';
import { readNumber } from '../../input/numbers.ts';
import { TextField } from '../../ui/controls/TextField.tsx';
import { type Row, type TableParameter, write } from './parameters.ts';

interface TableControlProps {
  parameter: TableParameter;
  rows: readonly Row[];
  nextRow?: Row;
  onEnter(typed: string): string | undefined;
}

export function TableControl({ parameter, rows, nextRow, onEnter }: TableControlProps): ReactNode {
  const { label, columns, row: noun, length } = parameter;

  function enterCell(i: number, j: number, typed: string): string | undefined {
    try {
      return onEnter(write(rows.with(i, rows[i].with(j, readNumber(typed)))));
    } catch (error) {
      return (error as Error).message;
    }
  }

  // Rows are known by their place. The buttons at a limit stay focusable, so focus is not lost.
  const numbered = rows.map((row, i) => ({ row, i, name: `${noun} ${i + 1}` }));
  const full = rows.length >= length[1];
  const bare = rows.length <= length[0];
  return (
    <>
      <table>
        <caption>{label}</caption>
        <thead>
          <tr>
            <td />
            {columns.map((column) => (
              <th key={column} scope="col">
                <var>{column}</var>
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {numbered.map(({ row, i, name }) => (
            <tr key={name}>
              <th scope="row">{i + 1}</th>
              {columns.map((column, j) => (
                <td key={column}>
                  <TextField
                    label={`${column} of ${name}`}
                    text={write(row[j])}
                    onEnter={(typed) => enterCell(i, j, typed)}
                  />
                </td>
              ))}
              <td>
                <button
                  type="button"
                  className="quiet"
                  aria-label={`Remove ${name}`}
                  aria-disabled={bare}
                  onClick={() => bare || onEnter(write(rows.toSpliced(i, 1)))}
                >
                  ×
                </button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {nextRow && (
        <button
          type="button"
          className="chip"
          aria-disabled={full}
          onClick={() => full || onEnter(write([...rows, nextRow]))}
        >
          {full ? `At most ${length[1]} ${noun}s` : `Add ${noun}`}
        </button>
      )}
    </>
  );
}
