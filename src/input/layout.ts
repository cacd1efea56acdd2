// How a table lies in its text, judged from its first rows.
import { count, greatest, mode, range } from 'd3-array';
import Papa from 'papaparse';
import { isNumeral, readCell } from './cell.ts';
import { Unreadable } from './numbers.ts';

export interface Layout {
  delimiter: string;
  /** The header's cells, if there is one. */
  names?: string[];
  width: number;
  /** The places of the columns that hold numbers. */
  numeric: number[];
  /** How many rows come before the data, the header included. */
  above: number;
  note?: string;
}

const SAMPLE = { characters: 2 ** 20, rows: 500 };
/** A delimiter that never comes. */
const ONE_COLUMN = '\u001f';

const sampleOf = (text: string, delimiter: string): string[][] =>
  Papa.parse<string[]>(text.slice(0, SAMPLE.characters), {
    delimiter,
    newline: '\n',
    preview: SAMPLE.rows,
  }).data;

const withNumbers = (rows: string[][]): string[][] => rows.filter((row) => row.some(isNumeral));
const filled = (cell = ''): boolean => cell.trim() !== '';

/** Whether commas between digits, as in “2,9”, are the decimals of a single column. */
function commasAreDecimal(text: string): boolean {
  const lines = text.slice(0, SAMPLE.characters).split('\n', SAMPLE.rows).filter(filled);
  const first = lines.findIndex(isNumeral);
  const data = lines.slice(first).filter((line) => readCell(line) !== 'missing');
  const numerals = data.filter(isNumeral);
  if (first < 0 || numerals.length < 0.9 * data.length) return false;
  if (!numerals.some((line) => line.includes(','))) return false;
  if (first === 0) return numerals.some((line) => !line.includes(','));
  return sampleOf(lines[first - 1], ',')[0].length === 1;
}

function delimiterOf(text: string): string {
  const splitRows = (delimiter: string): number =>
    withNumbers(sampleOf(text, delimiter)).filter((row) => row.length > 1).length;
  // A comma may be a decimal one, so it must split far more rows than another mark to beat it.
  const best = greatest(['\t', ';', '|'], splitRows) as string;
  if (2 * splitRows(best) > splitRows(',')) return best;
  return commasAreDecimal(text) ? ONE_COLUMN : ',';
}

/** Columns lined up with spaces, as programs print them, become columns apart by tabs. */
export function withTabs(text: string): string {
  const lines = text.slice(0, SAMPLE.characters).split('\n', SAMPLE.rows).filter(filled);
  const spaced = lines.filter(
    (line) =>
      !/[\t;|]|, /.test(line) && !isNumeral(line) && line.split(/ +/).filter(isNumeral).length > 1,
  );
  if (2 * spaced.length < lines.length || /,.*[a-z]|[a-z].*,/i.test(spaced.at(-1) ?? ''))
    return text;
  return text.replace(/ +/g, '\t').replace(/^\t|\t$/gm, '');
}

export function layoutOf(text: string): Layout {
  const delimiter = delimiterOf(text);
  const rows = sampleOf(text, delimiter);
  const body = withNumbers(rows);
  if (body.length === 0) throw new Unreadable('There are no numbers in this table.');
  const usual = mode(body.toReversed(), (row) => row.length);
  const kinds = (cells: string[], kind: string): number =>
    count(cells, (cell = '') => (readCell(cell) === kind ? 1 : undefined));
  const widest = Math.max(...body.map((row) => row.length));
  const numeric = range(widest).filter((place) => {
    const cells = body.map((row) => row[place] ?? '');
    return cells.filter(isNumeral).length >= kinds(cells, 'text');
  });

  const cellsOf = (row: string[]): string[] => numeric.map((place) => row[place] ?? '');
  const words = (row: string[]): number => kinds(cellsOf(row), 'text');
  const isData = (row: string[]): boolean =>
    words(row) === 0 && cellsOf(row).some(isNumeral) && 2 * row.length > usual;
  // The header is the wordiest row above the data. Titles come before it, and units after.
  const firstData = rows.findIndex(isData);
  const candidates = rows
    .slice(0, firstData < 0 ? 1 : firstData)
    .filter(
      (row) =>
        words(row) > 0 &&
        (row.length > 1 || usual === 1) &&
        !/^sep=/.test(row[0]) &&
        !row.filter(filled).every((cell) => /^\s*[([].*[)\]]\s*$/.test(cell)),
    );
  const names = greatest(candidates.toReversed(), words);
  return {
    delimiter,
    names,
    width: names?.length ?? usual,
    numeric: range(names?.length ?? usual).filter(
      (place) => place >= widest || numeric.includes(place),
    ),
    above: names ? rows.indexOf(names) + 1 : Math.max(firstData, 0),
    note:
      delimiter === ONE_COLUMN ? 'The commas are read as part of one column’s numbers.' : undefined,
  };
}
