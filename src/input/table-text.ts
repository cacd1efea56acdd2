import Papa from 'papaparse';
import type { Job } from '../numerics/job.ts';
import { type Mark, readCell } from './cell.ts';
import { Gathering, type Witness } from './column.ts';
import { layoutOf, withTabs } from './layout.ts';
import { LIMITS } from './limits.ts';
import { quote, Unreadable } from './numbers.ts';

export interface Column {
  name: string;
  /** A missing cell is NaN. */
  values: number[];
}

export interface Table {
  /** Those that hold numbers. */
  columns: Column[];
  /** How many rows were neither header nor data: titles, empty rows, totals and footnotes. */
  skipped: number;
  /** Whatever else was left out or assumed, in sentences. */
  notes: string[];
}

const CHUNK = 2 ** 20;
const SUMMARY = /^\s*((grand |sub)?totals?|sum|summe|gesamt|mean|average)\s*:?\s*$/i;

function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

/** Visits each row with its offset in the text, a chunk at a time. */
function* scanning(
  text: string,
  delimiter: string,
  visit: (cells: string[], at: number) => void,
): Job<void> {
  for (let start = 0; start < text.length; ) {
    const rows: Papa.ParseStepResult<string[]>[] = [];
    const chunk = text.slice(start, start + CHUNK);
    Papa.parse<string[]>(chunk, { delimiter, newline: '\n', step: (row) => rows.push(row) });
    // The chunk's end may have cut its last row short.
    if (start + CHUNK < text.length) rows.pop();
    let at = start;
    const unclosed = (): Unreadable =>
      new Unreadable(
        `Line ${lineAt(text, at)} has a quotation mark that is never closed, or no end.`,
      );
    for (const { data, errors, meta } of rows) {
      if (errors.length > 0) throw unclosed();
      visit(data, at);
      at = start + meta.cursor;
    }
    if (at === start) throw unclosed();
    start = at;
    yield start / text.length;
  }
}

/** Reads CSV or TSV text. Throws `Unreadable`, with the cause, where it would have to guess. */
export function* readingText(written: string): Job<Table> {
  if (written.includes('\0')) {
    throw new Unreadable('This is not a text file. From a spreadsheet, save it as CSV first.');
  }
  const text = withTabs(
    written
      .replaceAll('\ufeff', '')
      .replace(/\r\r?\n?/g, '\n')
      .trimEnd(),
  );
  const { delimiter, names, width, numeric, above, note } = layoutOf(text);
  const beyond = (most: number, what: string): Unreadable =>
    new Unreadable(`This table has over ${most.toLocaleString('en')} ${what}, which is the limit.`);
  if (width > LIMITS.columns) throw beyond(LIMITS.columns, 'columns');
  if (lineAt(text, text.length) - above > LIMITS.rows) throw beyond(LIMITS.rows, 'rows');

  const gathered = numeric.map(() => new Gathering());
  const notes = note ? [note] : [];
  let [seen, kept] = [0, 0];
  yield* scanning(text, delimiter, (row, at) => {
    if (seen++ < above || row.every((cell) => cell.trim() === '')) return;
    const cells = numeric.map((place) => readCell(row[place] ?? ''));
    const hasNumber = cells.some((cell) => typeof cell === 'object');
    if (row[0].startsWith('#') && readCell(row[0]) === 'text' && numeric[0] === 0) return;
    if (!hasNumber && (cells.includes('text') || row.length < width)) return;
    if (SUMMARY.test(row[0])) {
      if (notes.length < 5) notes.push(`The row ${quote(row[0])} is left out, as a summary.`);
      return;
    }
    if (row.length > width && row.slice(width).some((cell) => cell.trim())) {
      throw new Unreadable(
        `Line ${lineAt(text, at)} has ${row.length} cells, but the table has ${width} columns. Name every column, and put quotes round any cell that holds the separator.`,
      );
    }
    kept++;
    cells.forEach((cell, i) => {
      const witness = (): Witness => () =>
        `${quote(row[numeric[i]].trim())} on line ${lineAt(text, at)}`;
      gathered[i].add(cell, witness);
    });
  });

  const proved = (['.', ','] as Mark[]).filter((mark) =>
    gathered.some(({ proofs }) => proofs[mark]),
  );
  const nameOf = (place: number): string =>
    names?.[place].replace(/\s+/g, ' ').trim() || `column ${place + 1}`;
  const columns = gathered.flatMap((column, i): Column[] => {
    if (column.values.every(Number.isNaN)) return [];
    const name = nameOf(numeric[i]);
    if (column.firstWord) {
      notes.push(
        `In ${quote(name)}, cells that are not numbers count as missing: ${column.words}, the first being ${column.firstWord()}.`,
      );
    }
    return [{ name, values: column.settle(proved, delimiter === ';' ? ',' : '.') }];
  });
  if (columns.length === 0) throw new Unreadable('No column of this table holds numbers.');
  const others = names?.filter((name, place) => name.trim() && !numeric.includes(place)) ?? [];
  if (others.length > 0) notes.push(`Left out as text: ${others.map(quote).join(', ')}.`);
  if (!names) notes.push('There is no header, so the columns are numbered.');
  return { columns, skipped: seen - kept - (names ? 1 : 0), notes };
}
