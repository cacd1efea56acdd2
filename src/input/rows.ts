import Papa from 'papaparse';
import type { Job } from '../numerics/job.ts';
import { LIMITS } from './limits.ts';
import { quote, Unreadable } from './numbers.ts';

export interface Row {
  cells: string[];
  line: number;
}

const CHUNK = 2 ** 16;
const SAMPLE_ROWS = 1000;

/** A run of spaces parts two cells, however long it is. */
const closedUp = (cells: string[], delimiter: string): string[] =>
  delimiter === ' ' && cells.some(Boolean) ? cells.filter(Boolean) : cells;

/** The first rows, from which the layout is judged. */
export function sampleOf(text: string, delimiter: string): string[][] {
  const options = { delimiter, newline: '\n', preview: SAMPLE_ROWS } as const;
  return Papa.parse<string[]>(text.slice(0, LIMITS.rowLength), options).data.map((cells) =>
    closedUp(cells, delimiter),
  );
}

export const firstLines = (text: string): string[] =>
  text.slice(0, LIMITS.rowLength).split('\n', SAMPLE_ROWS);

function breaksIn(text: string, from: number, to: number): number {
  let breaks = 0;
  for (let i = from; i < to; i++) if (text.charCodeAt(i) === 10) breaks++;
  return breaks;
}

/** Visits each row, a chunk at a time, so that the cells of a large table are never all held. */
export function* scanning(text: string, delimiter: string, visit: (row: Row) => void): Job<void> {
  let [at, line, size] = [0, 1, CHUNK];
  const fault = (what: string): Unreadable =>
    new Unreadable(`Line ${line}, ${quote(text.slice(at, at + 100).split('\n')[0])}, ${what}`);

  while (at < text.length) {
    const start = at;
    const rows: Papa.ParseStepResult<string[]>[] = [];
    const chunk = text.slice(start, start + size);
    Papa.parse<string[]>(chunk, { delimiter, newline: '\n', step: (row) => rows.push(row) });
    // The chunk's end may have cut its last row short.
    const cut = start + size < text.length ? rows.pop() : undefined;
    for (const { data, errors, meta } of rows) {
      if (errors.length > 0) {
        throw fault('has a quotation mark without its pair. Close it, or take it out.');
      }
      visit({ cells: closedUp(data, delimiter), line });
      line += breaksIn(text, at, start + meta.cursor);
      at = start + meta.cursor;
    }
    if (at === start && size >= LIMITS.rowLength) {
      const fix = cut?.errors.length ? 'Close its quotation mark' : 'Put each row on its own line';
      throw fault(
        `runs past the limit of ${LIMITS.rowLength.toLocaleString('en')} characters. ${fix}.`,
      );
    }
    size = at === start ? LIMITS.rowLength : CHUNK;
    yield at / text.length;
  }
}
