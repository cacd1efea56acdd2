// A table's numbers as one line, for a link or a lab file: "speed:4 4 7;dist:2 NA 4".
// Unlike CSV, it leaves nothing to guess, so what was stored always reads the same.
import { checkColumns, LIMITS } from './limits.ts';
import { quote, Unreadable } from './numbers.ts';

export interface NumberColumn {
  name: string;
  /** A missing cell is NaN. */
  values: Float64Array;
}

const MISSING = 'NA';
const NUMBER = /^-?\d+(\.\d+)?(e[+-]?\d+)?$/;

const escaped = (name: string): string => name.replace(/[%:;\r\n]/g, encodeURIComponent);
const unescaped = (name: string): string => name.replace(/%(25|3A|3B|0D|0A)/g, decodeURIComponent);

export const writeColumns = (columns: readonly NumberColumn[]): string =>
  columns
    .map(({ name, values }) => `${escaped(name)}:${values.join(' ').replaceAll('NaN', MISSING)}`)
    .join(';');

function readColumn(text: string): NumberColumn {
  const colon = text.indexOf(':');
  if (colon < 1) throw new Unreadable(`The column ${quote(text)} needs a name and a colon.`);
  const name = unescaped(text.slice(0, colon));
  const cells = text
    .slice(colon + 1)
    .trim()
    .split(' ', LIMITS.rows + 1);
  if (cells.length > LIMITS.rows) throw new Unreadable(`${quote(name)} has too many rows.`);
  const values = new Float64Array(cells.length);
  cells.forEach((cell, row) => {
    values[row] = Number(cell);
    if (cell !== MISSING && !(NUMBER.test(cell) && Number.isFinite(values[row])))
      throw new Unreadable(`In ${quote(name)}, ${quote(cell)} is not a number.`);
  });
  return { name, values };
}

export function readColumns(text: string): NumberColumn[] {
  const parts = text.split(';');
  checkColumns(parts.length);
  const columns = parts.map(readColumn);
  if (new Set(columns.map(({ name }) => name)).size < columns.length)
    throw new Unreadable('Two columns have the same name.');
  if (columns.some(({ values }) => values.length !== columns[0].values.length))
    throw new Unreadable('The columns differ in length. Is the table cut short?');
  return columns;
}
