// What parts the cells. Papa's own guess takes decimal commas for separators, and is misled by titles.
import { greatest } from 'd3-array';
import { isFilled, isNumberLike, isNumeral, readCell } from './cell.ts';
import { checkColumns } from './limits.ts';
import { quote, Unreadable } from './numbers.ts';
import { firstLines, sampleOf } from './rows.ts';

export interface Parting {
  delimiter: string;
  /** What was assumed, where the text could be parted in another way. */
  note?: string;
}

/** A delimiter that never comes. */
const ONE_COLUMN = '\0';

/** How many of the first rows a delimiter parts into cells, one of them at least a number. */
function rowsParted(text: string, delimiter: string): number {
  const rows = sampleOf(text, delimiter).filter((row) => row.length > 1 && row.some(isNumeral));
  for (const row of rows) checkColumns(row.length);
  return rows.length;
}

/** Whether the lines are columns lined up with spaces, as programs print them. */
function isSpaced(lines: string[]): boolean {
  const data = lines.filter((line) => line.split(/[ ,]+/).some(isNumberLike));
  const wordsOf = (line: string): string[] => line.trim().split(/ +/);
  const spaced = data.filter(
    (line) =>
      !/(?<!\d),|,(?!\d)/.test(line) && wordsOf(line).length > 1 && wordsOf(line).some(isNumeral),
  );
  if (spaced.length <= 0.8 * data.length) return false;
  if (spaced.every(isNumeral)) {
    const first = spaced.find((line) => /\d \d/.test(line));
    if (!first || spaced.length < data.length) return false;
    throw new Unreadable(
      `${quote(first.trim())} on line ${lines.indexOf(first) + 1} could be one number or several. Take out the spaces, or put semicolons between the columns.`,
    );
  }
  // In “site 1,20”, the comma is the likelier separator.
  const isSeveral = (line: string): boolean =>
    wordsOf(line).filter(isNumeral).length > (line.includes(',') ? 1 : 0);
  const header = lines[lines.indexOf(spaced[0]) - 1] ?? '';
  return !header.includes(',') && 2 * spaced.filter(isSeveral).length > spaced.length;
}

/** Lines such as “2,9” are pairs, or the decimals of a single column. */
function byCommas(lines: string[]): Parting {
  const first = lines.findIndex(isNumeral);
  const data = lines.slice(first).filter((line) => readCell(line.replace(/,$/, '')) !== 'missing');
  const numerals = data.filter(isNumeral);
  const example = numerals.find((line) => /,\d/.test(line));
  if (!example || numerals.length < 0.75 * data.length) return { delimiter: ',' };

  const header = lines.slice(0, first).findLast(isFilled) ?? '';
  // The comma in “mass (kg, dry)” parts nothing.
  const names = sampleOf(header.replace(/\([^()]*\)/g, ''), ',')[0] ?? [];
  if (names.length > 1) return { delimiter: ',' };
  const single =
    isFilled(lines[first - 1]) || numerals.some((line) => !line.includes(',') || /,0\d/.test(line));
  const cited = `${quote(example.trim())} on line ${lines.indexOf(example) + 1}`;
  return single
    ? {
        delimiter: ONE_COLUMN,
        note: `${cited} is read as one number. If it is two, add a header with two names.`,
      }
    : {
        delimiter: ',',
        note: `${cited} is read as two numbers. If it is one, add a header with one name.`,
      };
}

export function partingOf(text: string): Parting {
  const counts = ['\t', ';', '|'].map((delimiter) => ({
    delimiter,
    rows: rowsParted(text, delimiter),
  }));
  const best = greatest(counts, ({ rows }) => rows) ?? counts[0];
  // A comma may be a decimal one, so it must part far more rows than another mark to beat it.
  if (2 * best.rows > rowsParted(text, ',')) return { delimiter: best.delimiter };

  const lines = firstLines(text);
  return isSpaced(lines) ? { delimiter: ' ' } : byCommas(lines);
}
