import { type ReactNode, useRef, useState } from 'react';
import { readNumber } from '../../input/numbers.ts';
import { TextField } from '../../ui/controls/TextField.tsx';
import { type Row, type TableParameter, write } from './parameters.ts';

interface TableControlProps {
  parameter: TableParameter;
  rows: readonly Row[];
  nextRow?: Row;
  onEnter(typed: string): string | undefined;
}

interface Refused {
  over: readonly Row[];
  i: number;
  cells: string[];
  problem: string;
}

export function TableControl({ parameter, rows, nextRow, onEnter }: TableControlProps): ReactNode {
  const { label, columns, row: noun, length } = parameter;

  // A row is judged whole, so a cell that is refused waits for the others to be mended.
  const [refused, setRefused] = useState<Refused>();
  if (refused && refused.over !== rows) setRefused(undefined);
  const cellsOf = (i: number): string[] => (refused?.i === i ? refused.cells : rows[i].map(write));
  const add = useRef<HTMLButtonElement>(null);

  function enterRow(i: number, cells: string[]): undefined {
    let problem: string | undefined;
    try {
      problem = onEnter(write(rows.with(i, cells.map(readNumber))));
    } catch (error) {
      problem = (error as Error).message;
    }
    setRefused(problem ? { over: rows, i, cells, problem } : undefined);
  }

  function remove(i: number): void {
    if (i === rows.length - 1) add.current?.focus();
    onEnter(write(rows.toSpliced(i, 1)));
  }

  // Rows are known by their place. The buttons at a limit stay focusable, so focus is not lost.
  const numbered = rows.map((_, i) => ({ i, name: `${noun} ${i + 1}` }));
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
          {numbered.map(({ i, name }) => (
            <tr key={name}>
              <th scope="row">{i + 1}</th>
              {columns.map((column, j) => (
                <td key={column}>
                  <TextField
                    label={`${column} of ${name}`}
                    text={cellsOf(i)[j]}
                    onEnter={(typed) => enterRow(i, cellsOf(i).with(j, typed))}
                  />
                </td>
              ))}
              <td>
                <button
                  type="button"
                  className="quiet"
                  aria-label={`Remove ${name}`}
                  aria-disabled={bare}
                  onClick={() => bare || remove(i)}
                >
                  ×
                </button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {refused && (
        <p className="problem" role="alert">
          Row {refused.i + 1} is not applied: {refused.problem}.
        </p>
      )}
      {nextRow && (
        <button
          type="button"
          className="chip"
          ref={add}
          aria-disabled={full}
          onClick={() => full || onEnter(write([...rows, nextRow]))}
        >
          {full ? `At most ${length[1]} ${noun}s` : `Add ${noun}`}
        </button>
      )}
    </>
  );
}
