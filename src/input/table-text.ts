import { range } from 'd3-array';
import type { Job } from '../numerics/job.ts';
import { isFilled, isText, type Mark } from './cell.ts';
import { Gathering } from './column.ts';
import { partingOf } from './delimiter.ts';
import { type Layout, layoutOf } from './layout.ts';
import { checkLines } from './limits.ts';
import { Unreadable } from './numbers.ts';
import { sampleOf, scanning } from './rows.ts';
import { Sieve } from './sieve.ts';

export interface Column {
  name: string;
  /** A missing cell is NaN. */
  values: number[];
}

export interface Table {
  /** Those that hold numbers. No two have the same name. */
  columns: Column[];
  /** How many rows were neither header nor data: titles, empty rows, totals and footnotes. */
  skipped: number;
  /** What was left out or assumed, in sentences. */
  notes: string[];
}

function tidied(written: string): string {
  if (written.includes('\0')) {
    throw new Unreadable('This is not a table in plain text. Save it as “CSV UTF-8” first.');
  }
  // Tabs at the end are the last row's empty cells. 0x1A is how DOS ended a file.
  let end = written.length;
  while (end > 0 && ' \r\n\x1a'.includes(written[end - 1])) end--;
  const text = written.slice(0, end);
  checkLines(text);
  return text
    .replaceAll('\ufeff', '')
    .split(/\r\r\n|\r\n?/)
    .join('\n');
}

function namesOf({ header, width }: Layout): string[] {
  const taken = new Set<string>();
  return range(width).map((place) => {
    const own = header?.[place] || `column ${place + 1}`;
    let name = own;
    for (let copy = 2; taken.has(name); copy++) name = `${own} (${copy})`;
    taken.add(name);
    return name;
  });
}

/** Reads CSV or TSV text. Throws `Unreadable`, with the cause, where it would have to guess. */
export function* readingText(written: string): Job<Table> {
  const text = tidied(written);
  if (!isFilled(text)) throw new Unreadable('This table is empty.');
  const { delimiter, note } = partingOf(text);
  const layout = layoutOf(sampleOf(text, delimiter), delimiter);
  const { header, numeric } = layout;

  const notes = note ? [note] : [];
  if (!header) notes.push('There is no header, so the columns are numbered.');
  const all = namesOf(layout).map((name) => new Gathering(name, (each) => notes.push(each)));
  // A column of text is read only as far as its first word, which the notes quote.
  let wordless = range(all.length).filter((place) => !numeric.includes(place));
  const sieve = new Sieve(layout, delimiter, ({ cells, line }, read) => {
    for (let i = 0; i < read.length; i++) all[numeric[i]].add(read[i], cells[numeric[i]], line);
    if (wordless.length === 0) return;
    for (const place of wordless)
      if (isText(cells[place])) all[place].add('text', cells[place], line);
    wordless = wordless.filter((place) => all[place].words === 0);
  });
  yield* scanning(text, delimiter, (row) => sieve.take(row));
  sieve.end();

  const objections = all.map((column) => column.objection());
  const reasons = objections.filter((objection) => objection !== undefined);
  const kept = numeric
    .filter((place) => !objections[place] && (all[place].numbers > 0 || header?.[place]))
    .map((place) => all[place]);
  if (!kept.some(({ numbers }) => numbers > 0)) {
    const reason = reasons.slice(0, 3).join(' ') || sieve.shown[0] || 'It has no rows of data.';
    throw new Unreadable(`No column of this table holds numbers. ${reason}`);
  }

  const proved = (['.', ','] as Mark[]).filter((mark) => kept.some(({ proofs }) => proofs[mark]));
  const shared = proved.length === 1 ? proved[0] : undefined;
  const columns = kept.map((column) => ({
    name: column.name,
    values: column.settle(shared, delimiter),
  }));
  return { columns, skipped: sieve.skipped, notes: [...notes, ...reasons, ...sieve.shown] };
}
