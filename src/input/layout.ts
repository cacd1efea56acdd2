// Where a table's header and numbers lie, judged from its first rows.
import { greatest, mode, range, sum } from 'd3-array';
import { isFilled, isNumberLike, isNumeral, isText, unwrapped } from './cell.ts';
import { checkColumns } from './limits.ts';

export interface Layout {
  /** The header's cells, if there is one. */
  header?: string[];
  /** How many rows come before the data, the header included. */
  above: number;
  width: number;
  /** The places of the columns that seem to hold numbers. */
  numeric: number[];
}

const UNIT =
  /^([([].*[)\]]|units?|[-%]|°[CF]?|mph|ft|lb|[kcmµμ]?[mgsVAL](\/[shL])?|min|h|k?Hz|k?Pa)$/;
const YEAR = /^(19|20)\d\d$/;

const pick = (row: string[], places: number[]): string[] => places.map((place) => row[place] ?? '');

export const isComment = ([first]: string[]): boolean =>
  /^\s*(#|\/\/|sep=)/.test(first) && isText(first);
export const isUnits = (row: string[]): boolean =>
  row.filter(isFilled).every((cell) => UNIT.test(cell.trim()));

/** Whether a row of numbers names its columns, as “2019, 2020” does above rows of other numbers. */
const isYears = (cells: string[], next: string[]): boolean =>
  cells.length > 1 &&
  cells.every((cell, i) => YEAR.test(cell) && (i === 0 || cell > cells[i - 1])) &&
  !next.some((cell) => YEAR.test(cell));

/** R prints each row's number before it, and no name above those. */
const lacksIndexName = (header: string[], body: string[][]): boolean =>
  body.every((row, i) => row.length === header.length + 1 && row[0] === String(i + 1));

/** The last of the wordiest rows above the data. Titles come before it, and units after. */
function headerAmong(rows: string[][], places: number[], width: number): string[] | undefined {
  const namesIn = (row: string[]): number =>
    pick(row, places).filter((cell) => isText(cell) && !isNumberLike(cell)).length;
  const isTitle = (row: string[]): boolean =>
    /^sep=/.test(row[0]) ||
    (row.length === 1 && width > 1) ||
    (!row.slice(1).some(isFilled) && places.some((place) => place > 0));
  const isWordy = (row: string[]): boolean =>
    namesIn(row) > 0 || (pick(row, places).some(isText) && !pick(row, places).some(isNumeral));
  const candidates = rows.filter((row) => isWordy(row) && !isTitle(row));
  return greatest(candidates.toReversed(), (row) => (isUnits(row) ? 0.5 : namesIn(row)));
}

export function layoutOf(rows: string[][], delimiter: string): Layout {
  const numbered = rows.filter((row) => !isComment(row) && row.some(isNumeral));
  const body = numbered.length > 0 ? numbered : rows;
  // Ties go to the later rows, as the earlier may be titles.
  const usual = mode(body.toReversed(), (row) => row.length) ?? 0;
  checkColumns(usual);
  const count = (place: number, is: (cell: string) => boolean): number =>
    sum(body, (row) => Number(is(row[place])));
  const numericOf = (width: number): number[] =>
    range(width).filter((place) => count(place, isNumeral) >= count(place, isText));

  const numeric = numericOf(usual);
  const used = numeric.filter((place) => count(place, isNumeral) > 0);
  const isData = (row: string[]): boolean =>
    row.length >= usual &&
    pick(row, used).some(isNumeral) &&
    !pick(row, used).some(isText) &&
    !isComment(row);
  const start = rows.findIndex(isData);
  const [first = [], second = first] = start < 0 ? [] : rows.slice(start, start + 2);
  // With no row of numbers, the first is still a header, so that a message can name its columns.
  const found =
    start < 0
      ? headerAmong(rows.slice(0, 1), range(usual), usual)
      : (headerAmong(rows.slice(0, start), used, usual) ??
        (isYears(pick(first, used), pick(second, used)) ? first : undefined));
  if (!found) {
    const above = rows.findIndex((row) => row === first || isNumberLike(row[0]));
    return { above: Math.max(above, 0), width: usual, numeric };
  }

  const above = rows.indexOf(found) + 1;
  const below = rows.slice(above).filter((row) => row.some(isFilled));
  const names = found.map((name) => unwrapped(name).replace(/\s+/g, ' '));
  const header = delimiter !== ',' && lacksIndexName(names, below) ? ['', ...names] : names;
  const width = header.length;
  checkColumns(width);
  return { header, above, width, numeric: width === usual ? numeric : numericOf(width) };
}
